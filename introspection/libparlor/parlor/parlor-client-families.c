/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The families of games: the sizes or rule sets that a front end offers as one entry. */

#include "private/client.h"
#include "private/objects.h"

static GListStore *
ensure_variants (ParlorClient *self, const char *family)
{
  GListStore *variants = g_hash_table_lookup (self->variants, family);

  if (variants == NULL) {
    variants = g_list_store_new (PARLOR_TYPE_GAME);
    g_hash_table_insert (self->variants, g_strdup (family), variants);
  }
  return variants;
}

static gboolean
is_of_family (gconstpointer game, gconstpointer family)
{
  return g_str_equal (parlor_game_get_family ((ParlorGame *) game), family);
}

static int
compare_sizes (gconstpointer a, gconstpointer b)
{
  return (int) parlor_game_get_n_cells (*(ParlorGame *const *) a) -
         (int) parlor_game_get_n_cells (*(ParlorGame *const *) b);
}

static void
list_variants (ParlorClient *self, const char *family, GPtrArray *games)
{
  g_autoptr (GPtrArray) members = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++)
    if (is_of_family (games->pdata[i], family))
      g_ptr_array_add (members, games->pdata[i]);
  /* The sort is stable, so rule sets keep the service's order. */
  g_ptr_array_sort (members, compare_sizes);
  parlor_list_store_assign (ensure_variants (self, family), members);
}

void
parlor_client_list_families (ParlorClient *self, GPtrArray *games)
{
  g_autoptr (GPtrArray) heads = g_ptr_array_new ();

  for (guint i = 0; i < games->len; i++) {
    const char *family = parlor_game_get_family (games->pdata[i]);
    guint place;

    ensure_variants (self, family);
    if (!g_ptr_array_find_with_equal_func (heads, family, is_of_family, &place))
      g_ptr_array_add (heads, games->pdata[i]);
    else if (g_str_equal (family, parlor_game_get_id (games->pdata[i])))
      heads->pdata[place] = games->pdata[i];
  }

  /* A list's handler may ask for another family's, and so add to the table. */
  g_autoptr (GList) families = g_hash_table_get_keys (self->variants);
  for (GList *each = families; each != NULL; each = each->next)
    list_variants (self, each->data, games);
  parlor_list_store_assign (self->families, heads);
}

GListModel *
parlor_client_get_families (ParlorClient *self)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);

  return G_LIST_MODEL (self->families);
}

GListModel *
parlor_client_get_variants (ParlorClient *self, ParlorGame *game)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);
  g_return_val_if_fail (PARLOR_IS_GAME (game), NULL);

  return G_LIST_MODEL (ensure_variants (self, parlor_game_get_family (game)));
}

ParlorGame *
parlor_client_get_head (ParlorClient *self, ParlorGame *game)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);
  g_return_val_if_fail (PARLOR_IS_GAME (game), NULL);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->families)); i++) {
    g_autoptr (ParlorGame) head = g_list_model_get_item (G_LIST_MODEL (self->families), i);

    if (is_of_family (head, parlor_game_get_family (game)))
      return head;
  }
  return game;
}

static gint64
get_updated (ParlorGame *game)
{
  ParlorTable *table = parlor_game_get_recent_table (game);

  return table != NULL ? parlor_table_get_updated (table) : 0;
}

ParlorGame *
parlor_client_get_recent_variant (ParlorClient *self, ParlorGame *game)
{
  g_return_val_if_fail (PARLOR_IS_CLIENT (self), NULL);
  g_return_val_if_fail (PARLOR_IS_GAME (game), NULL);

  GListModel *variants = parlor_client_get_variants (self, game);
  ParlorGame *recent = parlor_client_get_head (self, game);

  for (guint i = 0; i < g_list_model_get_n_items (variants); i++) {
    g_autoptr (ParlorGame) variant = g_list_model_get_item (variants, i);

    if (get_updated (variant) > get_updated (recent))
      recent = variant;
  }
  return recent;
}
