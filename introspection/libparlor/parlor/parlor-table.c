/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One game at one level: its round and its record, kept in step with the service. */

#include "private/table.h"

#include "interfaces.h"
#include "private/objects.h"
#include "private/values.h"

/**
 * ParlorTable:
 *
 * One game at one level. It always holds one round, running or finished.
 *
 * The table follows the service. Its properties change together and notify afterwards, and each
 * signal comes after the change that it tells of. What a getter returns lasts until its property
 * changes.
 *
 * A change is made at the revision that the table shows, so it fails with `PARLOR_ERROR_STALE` if
 * it was meant for a position that has gone. The calls that end in `_at` take another revision, or
 * none.
 */

enum {
  PROP_ID = 1,
  PROP_GAME,
  PROP_LEVEL,
  PROP_TWO_PLAYER,
  PROP_KIND,
  PROP_DESCRIPTION,
  PROP_POSITION,
  PROP_MOVES,
  PROP_LEGAL_MOVES,
  PROP_BOARD,
  PROP_STARTER,
  PROP_TO_MOVE,
  PROP_STATE,
  PROP_THINKING,
  PROP_FAULT,
  PROP_RUNNING,
  PROP_RESIGNED,
  PROP_SCORE,
  PROP_SCORE_PARTS,
  PROP_ACHIEVEMENTS,
  PROP_STANDING,
  PROP_AT_STAKE,
  PROP_CAN_UNDO,
  PROP_CAN_REDO,
  PROP_STATISTICS,
  PROP_RANK,
  PROP_REVISION,
  PROP_UPDATED,
  PROP_START,
  PROP_NAMES,
  PROP_RATING,
  PROP_RATING_DEVIATION,
  PROP_PROVISIONAL,
  PROP_RATING_CHANGE,
  PROP_STRENGTH,
  PROP_HELD_STRENGTH,
  PROP_PUZZLE,
  PROP_PUZZLE_THEME,
  PROP_FRIEND,
  N_PROPS,
};
static GParamSpec *properties[N_PROPS];

enum {
  MOVED,
  UNDONE,
  STARTED,
  ENDED,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

/* The properties that each show one of the service's. */
static const char *const bus_names[N_PROPS] = {
  [PROP_DESCRIPTION] = "Description",
  [PROP_MOVES] = "Moves",
  [PROP_LEGAL_MOVES] = "LegalMoves",
  [PROP_BOARD] = "Board",
  [PROP_STARTER] = "Starter",
  [PROP_TO_MOVE] = "ToMove",
  [PROP_STATE] = "State",
  [PROP_FAULT] = "Fault",
  [PROP_RESIGNED] = "Resigned",
  [PROP_SCORE] = "Score",
  [PROP_SCORE_PARTS] = "ScoreParts",
  [PROP_ACHIEVEMENTS] = "Achievements",
  [PROP_STANDING] = "Standing",
  [PROP_AT_STAKE] = "AtStake",
  [PROP_CAN_UNDO] = "CanUndo",
  [PROP_CAN_REDO] = "CanRedo",
  [PROP_STATISTICS] = "Statistics",
  [PROP_RANK] = "Rank",
  [PROP_REVISION] = "Revision",
  [PROP_UPDATED] = "Updated",
  [PROP_START] = "Start",
  [PROP_NAMES] = "Names",
  [PROP_RATING] = "Rating",
  [PROP_RATING_DEVIATION] = "Rating",
  [PROP_PROVISIONAL] = "Provisional",
  [PROP_RATING_CHANGE] = "RatingChange",
  [PROP_STRENGTH] = "Strength",
  [PROP_HELD_STRENGTH] = "HeldStrength",
  [PROP_PUZZLE] = "Puzzle",
  [PROP_PUZZLE_THEME] = "PuzzleTheme",
  [PROP_FRIEND] = "Friend",
};

G_DEFINE_FINAL_TYPE (ParlorTable, parlor_table, PARLOR_TYPE_OBJECT)

static void
notify (ParlorTable *self, guint id)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[id]);
}

/* Drops what was made from a property of the service; its getter makes it again. */
static void
forget (ParlorTable *self, const char *name)
{
  if (parlor_position_has_key (name)) {
    g_clear_pointer (&self->position, parlor_position_unref);
    notify (self, PROP_POSITION);
  } else if (g_str_equal (name, "Description")) {
    g_clear_pointer (&self->description, g_free);
  } else if (g_str_equal (name, "RankScores")) {
    g_clear_pointer (&self->ranks, g_strfreev);
  } else if (g_str_equal (name, "ScoreParts")) {
    g_clear_pointer (&self->score_parts, g_ptr_array_unref);
  } else if (g_str_equal (name, "Statistics")) {
    g_clear_pointer (&self->statistics, parlor_statistics_unref);
  } else if (g_str_equal (name, "Puzzle")) {
    g_clear_pointer (&self->puzzle, parlor_puzzle_unref);
  } else if (g_str_equal (name, "Friend")) {
    g_clear_pointer (&self->friend, parlor_friend_unref);
  }
}

static void
update_flag (ParlorTable *self, guint id, gboolean *flag, gboolean value)
{
  if (self->is_unpacked && *flag != value)
    notify (self, id);
  *flag = value;
}

static void
update (ParlorObject *object, GPtrArray *changed)
{
  ParlorTable *self = PARLOR_TABLE (object);
  GVariant *moves = parlor_object_peek (self, "Moves");

  /* The values that it was made with are no change. */
  for (guint i = 0; self->is_unpacked && i < changed->len; i++) {
    const char *name = g_ptr_array_index (changed, i);

    forget (self, name);
    for (guint id = 1; id < N_PROPS; id++) {
      if (g_strcmp0 (bus_names[id], name) == 0)
        notify (self, id);
    }
  }

  guint to_move = parlor_table_get_to_move (self);
  gsize n_moves = moves != NULL ? g_variant_n_children (moves) : 0;
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (self);
  update_flag (self, PROP_RUNNING, &self->running,
               puzzle != NULL
                   ? n_moves > parlor_puzzle_get_start (puzzle) && to_move != 0
                   : n_moves > 0 && parlor_table_get_state (self) == PARLOR_STATE_PLAYING);
  update_flag (self, PROP_THINKING, &self->thinking,
               (to_move == 1 || to_move == 2) && parlor_table_get_fault (self) == NULL &&
                   parlor_table_get_occupant (self, to_move) == PARLOR_OCCUPANT_COMPUTER);
  self->is_unpacked = TRUE;
}

static void
relay_signal (ParlorObject *self, const char *name, GVariant *arguments)
{
  guint number, player;
  const char *word;

  if (g_str_equal (name, "Moved")) {
    g_variant_get (arguments, "(uu&s)", &number, &player, &word);
    g_signal_emit (self, signals[MOVED], 0, number, player, word);
  } else if (g_str_equal (name, "Undone")) {
    g_variant_get (arguments, "(u)", &number);
    g_signal_emit (self, signals[UNDONE], 0, number);
  } else if (g_str_equal (name, "Started")) {
    g_variant_get (arguments, "(u)", &player);
    g_signal_emit (self, signals[STARTED], 0, player);
  } else if (g_str_equal (name, "Ended")) {
    g_variant_get (arguments, "(&su)", &word, &number);
    g_signal_emit (self, signals[ENDED], 0, parlor_read_word (PARLOR_TYPE_STATE, word), number);
  }
}

ParlorTable *
parlor_table_new (ParlorGame *game, const char *level, const char *path, GHashTable *listing)
{
  static const ParlorObjectHooks hooks = { &bus_table_interface, update, relay_signal };
  ParlorTable *self = parlor_object_new (PARLOR_TYPE_TABLE, &hooks,
                                         parlor_object_get_link (PARLOR_OBJECT (game)), path);

  g_set_weak_pointer (&self->game, game);
  self->id = g_strconcat (parlor_game_get_id (game), "/", level, NULL);
  self->domain = g_strdup (parlor_game_get_domain (game));
  /* A client makes dozens of tables as it starts, and looks at few. */
  parlor_object_load_later (PARLOR_OBJECT (self), listing);
  self->is_unpacked = !parlor_object_is_available (PARLOR_OBJECT (self));
  return self;
}

static void
parlor_table_get_property (GObject *object, guint id, GValue *value, GParamSpec *spec)
{
  ParlorTable *self = PARLOR_TABLE (object);

  switch (id) {
  case PROP_ID:
    g_value_set_string (value, parlor_table_get_id (self));
    break;
  case PROP_GAME:
    g_value_set_object (value, parlor_table_get_game (self));
    break;
  case PROP_LEVEL:
    g_value_set_string (value, parlor_table_get_level (self));
    break;
  case PROP_TWO_PLAYER:
    g_value_set_boolean (value, parlor_table_get_two_player (self));
    break;
  case PROP_KIND:
    g_value_set_enum (value, parlor_table_get_kind (self));
    break;
  case PROP_DESCRIPTION:
    g_value_set_string (value, parlor_table_get_description (self));
    break;
  case PROP_POSITION:
    g_value_set_boxed (value, parlor_table_get_position (self));
    break;
  case PROP_THINKING:
    g_value_set_boolean (value, parlor_table_get_thinking (self));
    break;
  case PROP_FAULT:
    g_value_set_string (value, parlor_table_get_fault (self));
    break;
  case PROP_RUNNING:
    g_value_set_boolean (value, parlor_table_get_running (self));
    break;
  case PROP_SCORE_PARTS:
    g_value_set_boxed (value, parlor_table_get_score_parts (self));
    break;
  case PROP_ACHIEVEMENTS:
    g_value_set_flags (value, parlor_table_get_achievements (self));
    break;
  case PROP_STATISTICS:
    g_value_set_boxed (value, parlor_table_get_statistics (self));
    break;
  case PROP_RANK:
    g_value_set_string (value, parlor_table_get_rank (self));
    break;
  case PROP_REVISION:
    g_value_set_int64 (value, parlor_table_get_revision (self));
    break;
  case PROP_UPDATED:
    g_value_set_int64 (value, parlor_table_get_updated (self));
    break;
  case PROP_RATING:
    g_value_set_double (value, parlor_table_get_rating (self));
    break;
  case PROP_RATING_DEVIATION:
    g_value_set_double (value, parlor_table_get_rating_deviation (self));
    break;
  case PROP_PUZZLE:
    g_value_set_boxed (value, parlor_table_get_puzzle (self));
    break;
  case PROP_PUZZLE_THEME:
    g_value_set_string (value, parlor_table_get_puzzle_theme (self));
    break;
  case PROP_FRIEND:
    g_value_set_boxed (value, parlor_table_get_friend (self));
    break;
  default:
    if (id < N_PROPS && bus_names[id] != NULL)
      parlor_object_read_value (self, bus_names[id], value);
    else
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, spec);
  }
}

static void
parlor_table_finalize (GObject *object)
{
  ParlorTable *self = PARLOR_TABLE (object);

  g_clear_weak_pointer (&self->game);
  g_free (self->id);
  g_free (self->domain);
  g_free (self->description);
  g_strfreev (self->ranks);
  g_clear_pointer (&self->position, parlor_position_unref);
  g_clear_pointer (&self->score_parts, g_ptr_array_unref);
  g_clear_pointer (&self->statistics, parlor_statistics_unref);
  g_clear_pointer (&self->puzzle, parlor_puzzle_unref);
  g_clear_pointer (&self->friend, parlor_friend_unref);

  G_OBJECT_CLASS (parlor_table_parent_class)->finalize (object);
}

static void
make_round_properties (void)
{
  /**
   * ParlorTable:id:
   *
   * The game's id and the level, with a slash between them.
   */
  properties[PROP_ID] = g_param_spec_string ("id", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:game:
   *
   * The game. A table does not keep it alive; the client does.
   */
  properties[PROP_GAME] =
      g_param_spec_object ("game", NULL, NULL, PARLOR_TYPE_GAME, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:level:
   *
   * "rival", "easy", "normal", "hard", "perfect", "two-player", "puzzle" or "remote".
   */
  properties[PROP_LEVEL] = g_param_spec_string ("level", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:two-player:
   *
   * Whether player 2 is a person at this machine.
   */
  properties[PROP_TWO_PLAYER] =
      g_param_spec_boolean ("two-player", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:kind:
   *
   * What the table is for.
   *
   * Since: 0.2
   */
  properties[PROP_KIND] =
      g_param_spec_enum ("kind", NULL, NULL, PARLOR_TYPE_TABLE_KIND, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:friend:
   *
   * How the friend is linked, at a remote table; else `NULL`.
   *
   * Since: 0.2
   */
  properties[PROP_FRIEND] =
      g_param_spec_boxed ("friend", NULL, NULL, PARLOR_TYPE_FRIEND, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:description:
   *
   * How the level plays, translated; `NULL` with two players.
   */
  properties[PROP_DESCRIPTION] =
      g_param_spec_string ("description", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:position:
   *
   * The round so far, with all that it takes to draw it.
   */
  properties[PROP_POSITION] =
      g_param_spec_boxed ("position", NULL, NULL, PARLOR_TYPE_POSITION, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:moves:
   *
   * The moves of the round.
   */
  properties[PROP_MOVES] =
      g_param_spec_boxed ("moves", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:legal-moves:
   *
   * The moves that can be played; none once the round is over.
   */
  properties[PROP_LEGAL_MOVES] =
      g_param_spec_boxed ("legal-moves", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:board:
   *
   * The board, as in [method@Position.get_board].
   */
  properties[PROP_BOARD] =
      g_param_spec_boxed ("board", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:starter:
   *
   * Who moved, or moves, first: 1 or 2.
   */
  properties[PROP_STARTER] =
      g_param_spec_uint ("starter", NULL, NULL, 0, 2, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:to-move:
   *
   * Whose turn it is: 1 or 2, or 0 once the round is over, or while a friend is lacking.
   */
  properties[PROP_TO_MOVE] =
      g_param_spec_uint ("to-move", NULL, NULL, 0, 2, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:state:
   *
   * Where the round stands.
   */
  properties[PROP_STATE] =
      g_param_spec_enum ("state", NULL, NULL, PARLOR_TYPE_STATE, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:thinking:
   *
   * Whether it is the computer's turn.
   */
  properties[PROP_THINKING] =
      g_param_spec_boolean ("thinking", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:fault:
   *
   * Why a faulty plugin keeps the round from going on, in English and with the name of its file;
   * usually `NULL`.
   *
   * Either the computer could not move: it is then not thinking, and a new round is no loss. Or the
   * saved round could not be replayed: the board then shows empty, and every change is refused. The
   * position may change with this property, at the same revision.
   *
   * Since: 0.2
   */
  properties[PROP_FAULT] = g_param_spec_string ("fault", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:running:
   *
   * Whether the round has a move, and is not over. A puzzle's given moves don't count, and its
   * verdict ends it.
   */
  properties[PROP_RUNNING] =
      g_param_spec_boolean ("running", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:resigned:
   *
   * Whether the round ended by resignation.
   */
  properties[PROP_RESIGNED] =
      g_param_spec_boolean ("resigned", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:score:
   *
   * The round's score, 0 until it is won.
   */
  properties[PROP_SCORE] =
      g_param_spec_uint ("score", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:score-parts: (type GPtrArray(ParlorScorePart))
   *
   * The parts that add up to the score, or while the round runs, to what the soonest win would
   * earn. In GJS, read it with [method@Table.get_score_parts].
   */
  properties[PROP_SCORE_PARTS] =
      g_param_spec_boxed ("score-parts", NULL, NULL, G_TYPE_PTR_ARRAY, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:achievements:
   *
   * What the end of this round set anew.
   */
  properties[PROP_ACHIEVEMENTS] = g_param_spec_flags (
      "achievements", NULL, NULL, PARLOR_TYPE_ACHIEVEMENTS, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:standing:
   *
   * How the round counts.
   */
  properties[PROP_STANDING] =
      g_param_spec_enum ("standing", NULL, NULL, PARLOR_TYPE_STANDING, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:at-stake:
   *
   * Whether a new round, or resigning, would now record a loss against the computer.
   */
  properties[PROP_AT_STAKE] =
      g_param_spec_boolean ("at-stake", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:can-undo:
   *
   * Whether there is something to take back.
   */
  properties[PROP_CAN_UNDO] =
      g_param_spec_boolean ("can-undo", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:can-redo:
   *
   * Whether an undo can be reversed.
   */
  properties[PROP_CAN_REDO] =
      g_param_spec_boolean ("can-redo", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:statistics:
   *
   * The table's record.
   */
  properties[PROP_STATISTICS] =
      g_param_spec_boxed ("statistics", NULL, NULL, PARLOR_TYPE_STATISTICS, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:rank:
   *
   * The rank earned here: "expert", "pro" or `NULL`.
   */
  properties[PROP_RANK] = g_param_spec_string ("rank", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:revision:
   *
   * A number that grows whenever the moves or the state change, or a round starts.
   */
  properties[PROP_REVISION] =
      g_param_spec_int64 ("revision", NULL, NULL, 0, G_MAXINT64, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:updated:
   *
   * When the round last changed, in microseconds since 1970; 0 if it never has.
   */
  properties[PROP_UPDATED] =
      g_param_spec_int64 ("updated", NULL, NULL, 0, G_MAXINT64, 0, PARLOR_PARAM_READABLE);
}

static void
make_learning_properties (void)
{
  /**
   * ParlorTable:start:
   *
   * How many of the moves were set up or given, and not played.
   *
   * Since: 0.2
   */
  properties[PROP_START] =
      g_param_spec_uint ("start", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:names:
   *
   * What players 1 and 2 are called; an empty string stands for the default.
   *
   * Since: 0.2
   */
  properties[PROP_NAMES] =
      g_param_spec_boxed ("names", NULL, NULL, G_TYPE_STRV, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:rating:
   *
   * The person's rating at the rival's table and at the puzzles'; else 0.
   *
   * Since: 0.2
   */
  properties[PROP_RATING] =
      g_param_spec_double ("rating", NULL, NULL, 0, G_MAXDOUBLE, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:rating-deviation:
   *
   * How uncertain the rating is.
   *
   * Since: 0.2
   */
  properties[PROP_RATING_DEVIATION] = g_param_spec_double ("rating-deviation", NULL, NULL, 0,
                                                           G_MAXDOUBLE, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:provisional:
   *
   * Whether there is a rating, with too few results behind it to mean much.
   *
   * Since: 0.2
   */
  properties[PROP_PROVISIONAL] =
      g_param_spec_boolean ("provisional", NULL, NULL, FALSE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:rating-change:
   *
   * What the round or the puzzle on the board did to the rounded rating; 0 until it is decided, and
   * if it is unrated.
   *
   * Since: 0.2
   */
  properties[PROP_RATING_CHANGE] =
      g_param_spec_int ("rating-change", NULL, NULL, G_MININT, G_MAXINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:strength:
   *
   * The rating at which the rival plays this round; 0 at any other table.
   *
   * Since: 0.2
   */
  properties[PROP_STRENGTH] =
      g_param_spec_uint ("strength", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:held-strength:
   *
   * The strength at which the rival is held; 0 if it follows the person.
   *
   * Since: 0.2
   */
  properties[PROP_HELD_STRENGTH] =
      g_param_spec_uint ("held-strength", NULL, NULL, 0, G_MAXUINT, 0, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:puzzle:
   *
   * The puzzle, at a table of that kind; else `NULL`.
   *
   * Since: 0.2
   */
  properties[PROP_PUZZLE] =
      g_param_spec_boxed ("puzzle", NULL, NULL, PARLOR_TYPE_PUZZLE, PARLOR_PARAM_READABLE);
  /**
   * ParlorTable:puzzle-theme:
   *
   * The id of the theme that the next puzzles keep to, or `NULL`.
   *
   * Since: 0.2
   */
  properties[PROP_PUZZLE_THEME] =
      g_param_spec_string ("puzzle-theme", NULL, NULL, NULL, PARLOR_PARAM_READABLE);
}

static void
install_signals (void)
{
  /**
   * ParlorTable::moved:
   * @self: the table
   * @ply: the move's number, from 1
   * @player: who made it: 1 or 2
   * @move: the move
   *
   * A move was played or redone, by anyone. The moves of a round that is set up are not told.
   */
  signals[MOVED] = g_signal_new ("moved", PARLOR_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 3, G_TYPE_UINT, G_TYPE_UINT, G_TYPE_STRING);
  /**
   * ParlorTable::undone:
   * @self: the table
   * @plies: how many moves remain
   *
   * Something was taken back.
   */
  signals[UNDONE] = g_signal_new ("undone", PARLOR_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  /**
   * ParlorTable::started:
   * @self: the table
   * @starter: who moves first: 1 or 2
   *
   * A new round has begun.
   */
  signals[STARTED] = g_signal_new ("started", PARLOR_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                   NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
  /**
   * ParlorTable::ended:
   * @self: the table
   * @state: the result
   * @score: what the round earned
   *
   * The round is over. A round that is taken back can end again, so to count results, read
   * [property@Table:statistics].
   */
  signals[ENDED] = g_signal_new ("ended", PARLOR_TYPE_TABLE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 2, PARLOR_TYPE_STATE, G_TYPE_UINT);
}

static void
parlor_table_class_init (ParlorTableClass *class)
{
  GObjectClass *object_class = G_OBJECT_CLASS (class);

  object_class->get_property = parlor_table_get_property;
  object_class->finalize = parlor_table_finalize;
  make_round_properties ();
  make_learning_properties ();
  g_object_class_install_properties (object_class, N_PROPS, properties);
  install_signals ();
}

static void
parlor_table_init (ParlorTable *self)
{
}
