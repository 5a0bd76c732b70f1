/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "collection.h"

#include "themes.h"

#include <errno.h>
#include <glib/gstdio.h>
#include <string.h>

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

typedef struct {
  const char *line;
  const char *id;
  uint64_t themes; /* a bit for each of the collection's */
  unsigned rating;
  unsigned line_number;
} Entry;

struct Collection {
  const Rules *rules;
  char *name; /* of the file, for messages */
  char *text;
  GStringChunk *ids;
  GArray *entries;
  GHashTable *indexes; /* by id */
  GArray *themes;      /* of PuzzleTheme */
};

char *
collection_get_path (const Rules *rules, const char *plugin_path)
{
  g_autofree char *folder = g_path_get_dirname (plugin_path);

  return g_strdup_printf ("%s/%s.puzzles", folder, rules->plugin.id);
}

/* 0 for a theme that the game does not have. */
static uint64_t
get_theme_bit (const Collection *collection, const char *theme)
{
  for (unsigned i = 0; i < collection->themes->len; i++)
    if (g_str_equal (g_array_index (collection->themes, PuzzleTheme, i).theme->id, theme))
      return UINT64_C (1) << i;
  return 0;
}

static bool
read_themes (const Collection *collection, char *themes, uint64_t *bits, GError **error)
{
  char *rest;

  for (char *id = strtok_r (themes, ",", &rest); id != NULL; id = strtok_r (NULL, ",", &rest)) {
    uint64_t bit = get_theme_bit (collection, id);

    if (bit == 0) {
      g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_LINE, "this game has no theme %s", id);
      return false;
    }
    *bits |= bit;
  }
  return true;
}

static bool
add_line (Collection *collection, const char *line, unsigned line_number, GError **error)
{
  Entry entry = { line, .line_number = line_number };
  Puzzle head;

  if (line[0] == '\0' || line[0] == '#')
    return true;
  if (puzzle_read_head (line, &head, error) == NULL ||
      !read_themes (collection, head.themes, &entry.themes, error))
    return false;

  entry.id = g_string_chunk_insert (collection->ids, head.id);
  entry.rating = head.rating;
  if (!g_hash_table_insert (collection->indexes, (char *) entry.id,
                            GUINT_TO_POINTER (collection->entries->len))) {
    g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_LINE, "the id %s is used twice", entry.id);
    return false;
  }
  g_array_append_val (collection->entries, entry);
  return true;
}

static bool
add_lines (Collection *collection, GError **error)
{
  char *rest = collection->text;

  if (g_str_has_prefix (rest, BYTE_ORDER_MARK))
    rest += strlen (BYTE_ORDER_MARK);
  for (unsigned number = 1; rest != NULL; number++) {
    char *line = strsep (&rest, "\n");

    if (!add_line (collection, g_strstrip (line), number, error)) {
      g_prefix_error (error, "%s, line %u: ", collection->name, number);
      return false;
    }
  }
  return true;
}

static bool
refuse_file (const Collection *collection, const char *reason, GError **error)
{
  g_set_error (error, PUZZLE_ERROR, PUZZLE_ERROR_BAD_FILE, "%s: %s", collection->name, reason);
  return false;
}

static bool
read_file (Collection *collection, const char *path, GError **error)
{
  GStatBuf status;
  size_t size;

  if (g_stat (path, &status) != 0)
    return errno == ENOENT || refuse_file (collection, g_strerror (errno), error);
  if (!S_ISREG (status.st_mode) || status.st_size > COLLECTION_MAX_SIZE)
    return refuse_file (collection, "a collection must be a file of at most 4 MiB", error);
  if (!g_file_get_contents (path, &collection->text, &size, error))
    return false;
  if (strlen (collection->text) != size)
    return refuse_file (collection, "a collection must be text in UTF-8", error);
  return add_lines (collection, error);
}

Collection *
collection_read (const Rules *rules, const char *path, GError **error)
{
  g_autoptr (Collection) collection = g_new (Collection, 1);

  *collection = (Collection) {
    .rules = rules,
    .name = g_filename_display_name (path),
    .ids = g_string_chunk_new (4096),
    .entries = g_array_new (FALSE, FALSE, sizeof (Entry)),
    .indexes = g_hash_table_new (g_str_hash, g_str_equal),
    .themes = themes_list (rules),
  };
  return read_file (collection, path, error) ? g_steal_pointer (&collection) : NULL;
}

void
collection_free (Collection *collection)
{
  g_array_unref (collection->themes);
  g_hash_table_unref (collection->indexes);
  g_array_unref (collection->entries);
  g_string_chunk_free (collection->ids);
  g_free (collection->text);
  g_free (collection->name);
  g_free (collection);
}

static const Entry *
get_entry (const Collection *collection, size_t index)
{
  return &g_array_index (collection->entries, Entry, index);
}

size_t
collection_get_size (const Collection *collection)
{
  return collection->entries->len;
}

const char *
collection_get_id (const Collection *collection, size_t index)
{
  return get_entry (collection, index)->id;
}

unsigned
collection_get_rating (const Collection *collection, size_t index)
{
  return get_entry (collection, index)->rating;
}

bool
collection_has_theme (const Collection *collection, size_t index, const char *theme)
{
  return (get_entry (collection, index)->themes & get_theme_bit (collection, theme)) != 0;
}

bool
collection_get (const Collection *collection, size_t index, Puzzle *puzzle, GError **error)
{
  const Entry *entry = get_entry (collection, index);

  if (puzzle_read (collection->rules, entry->line, puzzle, error))
    return true;
  g_prefix_error (error, "%s, line %u: ", collection->name, entry->line_number);
  return false;
}

bool
collection_find (const Collection *collection, const char *id, size_t *index)
{
  gpointer found;

  if (!g_hash_table_lookup_extended (collection->indexes, id, NULL, &found))
    return false;
  *index = GPOINTER_TO_UINT (found);
  return true;
}

unsigned
collection_count_theme (const Collection *collection, const char *theme)
{
  uint64_t bit = get_theme_bit (collection, theme);
  unsigned count = 0;

  for (size_t i = 0; i < collection->entries->len; i++)
    count += (get_entry (collection, i)->themes & bit) != 0;
  return count;
}
