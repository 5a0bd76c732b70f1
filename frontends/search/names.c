/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the games and their levels are called. */

#include "names.h"

Names *
names_new (const char *id)
{
  Names *self = g_new0 (Names, 1);

  self->id = g_strdup (id);
  self->spellings = g_ptr_array_new_with_free_func (g_free);
  self->parts = g_ptr_array_new_with_free_func ((GDestroyNotify) names_free);
  names_add (self, id);
  names_set_family (self, id, NULL);
  return self;
}

void
names_free (Names *self)
{
  g_free (self->id);
  g_free (self->family);
  g_free (self->variant);
  g_ptr_array_unref (self->spellings);
  g_ptr_array_unref (self->parts);
  g_free (self);
}

Names *
names_add_part (Names *self, const char *id)
{
  Names *part = names_new (id);

  g_ptr_array_add (self->parts, part);
  return part;
}

void
names_add (Names *self, const char *name)
{
  g_ptr_array_add (self->spellings, fold_text (name));
}

void
names_set_family (Names *game, const char *family, const char *variant)
{
  g_free (game->family);
  g_free (game->variant);
  game->family = g_strdup (family);
  game->variant = fold_text (variant != NULL ? variant : "");
}

const Names *
names_get_head (const Names *parlor, const Names *game)
{
  const Names *head = NULL;

  for (guint i = 0; i < parlor->parts->len; i++) {
    const Names *other = g_ptr_array_index (parlor->parts, i);

    if (g_str_equal (other->family, game->family) &&
        (head == NULL || g_str_equal (other->id, game->family)))
      head = other;
  }
  return head;
}

FoldMatch
names_compare (const Names *self, char *const *words, guint n_words)
{
  FoldMatch best = FOLD_DIFFERS;

  for (guint i = 0; i < self->spellings->len; i++) {
    FoldMatch match = fold_compare (words, n_words, g_ptr_array_index (self->spellings, i));
    best = MAX (best, match);
  }
  return best;
}
