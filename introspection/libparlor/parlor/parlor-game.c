/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A set of rules: its description and its tables. */

#include "interfaces.h"
#include "private/description.h"
#include "private/objects.h"
#include "private/values.h"

/**
 * ParlorGame:
 *
 * A set of rules, with all that it takes to draw and explain the game.
 *
 * Its texts are translated into the program's language. Its calls touch no table, so a bot can play
 * whole rounds with them. Its properties change only when the service loads another version of the
 * game's plugin. They then all notify, before any of its tables does.
 */
struct _ParlorGame {
  ParlorObject parent_instance;

  /* The newest is first. The others stay, since a program may still point into them. */
  GSList *descriptions;
  GListStore *tables;
  GListStore *all_tables;
  GHashTable *known_tables; /* level to table, also of levels that have gone */
};

enum {
  PROP_ID = 1,
  PROP_NAME,
  PROP_SUMMARY,
  PROP_FAMILY,
  PROP_VARIANT,
  PROP_ALIASES,
  PROP_LEVELS,
  PROP_DEFAULT_LEVEL,
  PROP_TABLES,
  PROP_COLUMNS,
  PROP_ROWS,
  PROP_LAYERS,
  PROP_BOARD_STYLE,
  PROP_PIECE_STYLE,
  PROP_GRAVITY,
  PROP_COUNTS_PIECES,
  PROP_HAS_SCORE,
  PROP_HAS_OVERLAY,
  PROP_EXACT_PLIES,
  N_PROPS,
};
static GParamSpec *properties[N_PROPS];

/* The properties that each show one of the service's as it is. */
static const char *const bus_names[N_PROPS] = {
  [PROP_ID] = "Id",
  [PROP_ALIASES] = "Aliases",
  [PROP_LEVELS] = "Levels",
  [PROP_DEFAULT_LEVEL] = "DefaultLevel",
  [PROP_BOARD_STYLE] = "BoardStyle",
  [PROP_PIECE_STYLE] = "PieceStyle",
  [PROP_GRAVITY] = "Gravity",
  [PROP_COUNTS_PIECES] = "CountsPieces",
  [PROP_HAS_SCORE] = "HasScore",
  [PROP_HAS_OVERLAY] = "HasOverlay",
  [PROP_EXACT_PLIES] = "ExactPlies",
};

G_DEFINE_FINAL_TYPE (ParlorGame, parlor_game, PARLOR_TYPE_OBJECT)

static void
update (ParlorObject *object, GPtrArray *changed)
{
  ParlorGame *self = PARLOR_GAME (object);

  self->descriptions = g_slist_prepend (self->descriptions, parlor_description_new (self));
  for (guint id = PROP_NAME; id < N_PROPS; id++)
    g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

ParlorGame *
parlor_game_new (ParlorLink *link, const char *path, GHashTable *listing)
{
  static const ParlorObjectHooks hooks = { &bus_game_interface, update };
  ParlorGame *self = parlor_object_new (PARLOR_TYPE_GAME, &hooks, link, path);

  parlor_object_load_listed (PARLOR_OBJECT (self), listing);
  return self;
}

ParlorDescription *
parlor_game_get_description (ParlorGame *self)
{
  if (self->descriptions == NULL)
    self->descriptions = g_slist_prepend (NULL, parlor_description_new (self));
  return self->descriptions->data;
}

const char *
parlor_game_get_domain (ParlorGame *self)
{
  return parlor_game_get_description (self)->domain;
}

static ParlorTable *
ensure_table (ParlorGame *self, const char *level, GHashTable *listing)
{
  ParlorTable *table = g_hash_table_lookup (self->known_tables, level);

  if (table == NULL) {
    g_autofree char *path =
        g_strconcat (parlor_object_get_path (PARLOR_OBJECT (self)), "/", level, NULL);

    table = parlor_table_new (self, level, g_strdelimit (path, "-", '_'), listing);
    g_hash_table_insert (self->known_tables, g_strdup (level), table);
  }
  return table;
}

void
parlor_game_list_tables (ParlorGame *self, GHashTable *listing)
{
  g_autoptr (GPtrArray) tables = g_ptr_array_new ();

  for (char **level = parlor_game_get_description (self)->levels; *level != NULL; level++) {
    ParlorTable *table = ensure_table (self, *level, listing);
    if (parlor_object_is_available (PARLOR_OBJECT (table)))
      g_ptr_array_add (tables, table);
  }
  parlor_list_store_assign (self->tables, tables);

  GVariant *listed = parlor_object_peek (self, "Tables");
  g_auto (GStrv) paths = listed != NULL ? g_variant_dup_objv (listed, NULL) : NULL;
  for (char **path = paths; path != NULL && *path != NULL; path++) {
    ParlorTable *table =
        ensure_table (self, g_strdelimit (strrchr (*path, '/') + 1, "_", '-'), listing);
    if (parlor_object_is_available (PARLOR_OBJECT (table)) &&
        !g_ptr_array_find (tables, table, NULL))
      g_ptr_array_add (tables, table);
  }
  parlor_list_store_assign (self->all_tables, tables);
}

const char *
parlor_game_get_id (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_object_peek_string (self, "Id");
}

const char *
parlor_game_get_name (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_game_get_description (self)->name;
}

const char *
parlor_game_get_summary (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_game_get_description (self)->summary;
}

const char *
parlor_game_get_family (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  /* Release 0.1.0 of the service knows no families. */
  return parlor_object_peek_string (self,
                                    parlor_object_peek (self, "Family") != NULL ? "Family" : "Id");
}

const char *
parlor_game_get_variant (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_game_get_description (self)->variant;
}

const char *const *
parlor_game_get_aliases (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return (const char *const *) parlor_game_get_description (self)->aliases;
}

const char *const *
parlor_game_get_levels (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return (const char *const *) parlor_game_get_description (self)->levels;
}

const char *
parlor_game_get_default_level (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return parlor_object_peek_string (self, "DefaultLevel");
}

ParlorBoardStyle
parlor_game_get_board_style (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_read_word (PARLOR_TYPE_BOARD_STYLE, parlor_object_peek_string (self, "BoardStyle"));
}

ParlorPieceStyle
parlor_game_get_piece_style (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), 0);

  return parlor_read_word (PARLOR_TYPE_PIECE_STYLE, parlor_object_peek_string (self, "PieceStyle"));
}

gboolean
parlor_game_get_gravity (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  return parlor_object_peek_boolean (self, "Gravity");
}

gboolean
parlor_game_get_counts_pieces (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  return parlor_object_peek_boolean (self, "CountsPieces");
}

gboolean
parlor_game_get_has_score (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  return parlor_object_peek_boolean (self, "HasScore");
}

gboolean
parlor_game_get_has_overlay (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  return parlor_object_peek_boolean (self, "HasOverlay");
}

gboolean
parlor_game_get_exact_plies (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), FALSE);

  return parlor_object_peek_boolean (self, "ExactPlies");
}

GPtrArray *
parlor_game_get_help_pages (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  ParlorDescription *description = parlor_game_get_description (self);

  if (description->help_pages == NULL)
    description->help_pages =
        parlor_read_list (parlor_object_peek (self, "Help"), parlor_help_page_read,
                          parlor_help_page_unref, description->domain);
  return description->help_pages;
}

GListModel *
parlor_game_get_tables (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return G_LIST_MODEL (self->tables);
}

GListModel *
parlor_game_get_all_tables (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  return G_LIST_MODEL (self->all_tables);
}

ParlorTable *
parlor_game_get_table (ParlorGame *self, const char *level)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);
  g_return_val_if_fail (level != NULL, NULL);

  ParlorTable *table = g_hash_table_lookup (self->known_tables, level);
  return table != NULL && parlor_object_is_available (PARLOR_OBJECT (table)) ? table : NULL;
}

ParlorTable *
parlor_game_get_recent_table (ParlorGame *self)
{
  g_return_val_if_fail (PARLOR_IS_GAME (self), NULL);

  ParlorTable *recent = parlor_game_get_table (self, parlor_game_get_default_level (self));

  for (const char *const *level = parlor_game_get_levels (self); *level != NULL; level++) {
    ParlorTable *table = parlor_game_get_table (self, *level);

    if (table != NULL &&
        (recent == NULL || parlor_table_get_updated (table) > parlor_table_get_updated (recent)))
      recent = table;
  }
  return recent;
}

static void
parlor_game_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  ParlorGame *self = PARLOR_GAME (object);

  switch (id) {
  case PROP_NAME:
    g_value_set_string (value, parlor_game_get_name (self));
    break;
  case PROP_SUMMARY:
    g_value_set_string (value, parlor_game_get_summary (self));
    break;
  case PROP_FAMILY:
    g_value_set_string (value, parlor_game_get_family (self));
    break;
  case PROP_VARIANT:
    g_value_set_string (value, parlor_game_get_variant (self));
    break;
  case PROP_TABLES:
    g_value_set_object (value, parlor_game_get_tables (self));
    break;
  case PROP_COLUMNS:
    g_value_set_uint (value, parlor_game_get_columns (self));
    break;
  case PROP_ROWS:
    g_value_set_uint (value, parlor_game_get_rows (self));
    break;
  case PROP_LAYERS:
    g_value_set_uint (value, parlor_game_get_layers (self));
    break;
  default:
    if (id < N_PROPS && bus_names[id] != NULL)
      parlor_object_read_value (self, bus_names[id], value);
    else
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_game_finalize (GObject *object)
{
  ParlorGame *self = PARLOR_GAME (object);

  g_object_unref (self->tables);
  g_object_unref (self->all_tables);
  g_hash_table_unref (self->known_tables);
  g_slist_free_full (self->descriptions, (GDestroyNotify) parlor_description_free);

  G_OBJECT_CLASS (parlor_game_parent_class)->finalize (object);
}

static void
parlor_game_class_init (ParlorGameClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = parlor_game_get_property;
  object_class->finalize = parlor_game_finalize;

  /**
   * ParlorGame:id:
   *
   * The game's fixed name.
   */
  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:name:
   *
   * The game's name, translated.
   */
  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:summary:
   *
   * One line about the game, translated.
   */
  properties[PROP_SUMMARY] =
      g_param_spec_string ("summary", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:family:
   *
   * The id of the game that this is a size or a rule set of; else its own. That game need not be
   * installed.
   *
   * Since: 0.2
   */
  properties[PROP_FAMILY] = g_param_spec_string ("family", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:variant:
   *
   * A word or two, translated, that tell the game from the rest of its family, such as "8 × 7";
   * `NULL` if it has none.
   *
   * Since: 0.2
   */
  properties[PROP_VARIANT] =
      g_param_spec_string ("variant", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:aliases:
   *
   * Other names to search for, in any language.
   */
  properties[PROP_ALIASES] =
      g_param_spec_boxed ("aliases", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:levels:
   *
   * "rival", then the fixed levels from weakest to strongest, and "two-player" last.
   */
  properties[PROP_LEVELS] =
      g_param_spec_boxed ("levels", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:default-level:
   *
   * The level to offer while none has been played.
   */
  properties[PROP_DEFAULT_LEVEL] =
      g_param_spec_string ("default-level", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:tables:
   *
   * A [class@Table] for each of the levels.
   */
  properties[PROP_TABLES] =
      g_param_spec_object ("tables", NULL, NULL, G_TYPE_LIST_MODEL, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:columns:
   *
   * The board's width in cells.
   */
  properties[PROP_COLUMNS] =
      g_param_spec_uint ("columns", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:rows:
   *
   * The height in cells of one layer.
   */
  properties[PROP_ROWS] =
      g_param_spec_uint ("rows", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:layers:
   *
   * How many layers the board has; 1 if it is flat.
   */
  properties[PROP_LAYERS] =
      g_param_spec_uint ("layers", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:board-style:
   *
   * How to draw the board.
   */
  properties[PROP_BOARD_STYLE] = g_param_spec_enum (
      "board-style", NULL, NULL, PARLOR_TYPE_BOARD_STYLE, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:piece-style:
   *
   * How to draw the pieces.
   */
  properties[PROP_PIECE_STYLE] = g_param_spec_enum (
      "piece-style", NULL, NULL, PARLOR_TYPE_PIECE_STYLE, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:gravity:
   *
   * Whether a move is a column, counted from 1, and not a cell.
   */
  properties[PROP_GRAVITY] =
      g_param_spec_boolean ("gravity", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:counts-pieces:
   *
   * Whether to show the pieces that each side has left. Each begins with half as many as there are
   * cells, and the starter has the odd one.
   */
  properties[PROP_COUNTS_PIECES] =
      g_param_spec_boolean ("counts-pieces", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:has-score:
   *
   * Whether beating the computer earns a score.
   */
  properties[PROP_HAS_SCORE] =
      g_param_spec_boolean ("has-score", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:has-overlay:
   *
   * Whether [method@Game.overlay] can return marks.
   */
  properties[PROP_HAS_OVERLAY] =
      g_param_spec_boolean ("has-overlay", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorGame:exact-plies:
   *
   * Whether the plies of a proved win or loss are exact, and not an upper bound.
   */
  properties[PROP_EXACT_PLIES] =
      g_param_spec_boolean ("exact-plies", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
parlor_game_init (ParlorGame *self)
{
  self->tables = g_list_store_new (PARLOR_TYPE_TABLE);
  self->all_tables = g_list_store_new (PARLOR_TYPE_TABLE);
  self->known_tables = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref);
}
