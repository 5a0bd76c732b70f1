/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/table-object.h"

#include "bus/reply.h"
#include "bus/review-wait.h"
#include "describe/describe.h"
#include "message.h"
#include "refusal.h"
#include "table/table-remote.h"

#define MAX_HISTORY_PAGE 1000

typedef struct TableObject TableObject;

/* Answers a change, with the computer's move or "". */
typedef int (*ReplyFunc) (const TableObject *self, sd_bus_message *call, const char *answer);

struct TableObject {
  Object object;
  Table *table;
  SearchQueue *searches;
  /* The call that left the computer to move. Any later change ends that search, so there is never
   * more than one. */
  sd_bus_message *waiting_call;
  ReplyFunc waiting_reply;
  ReviewWait review_wait;
  Courier *courier;
};

/* From the table to the bus */

static Fields *
describe_constants (Object *object)
{
  return describe_table (((TableObject *) object)->table);
}

static Fields *
describe_state (Object *object)
{
  return describe_table_state (table_get_state (((TableObject *) object)->table));
}

static void
emit_signals (TableObject *self, const Round *before, TableEvent event)
{
  const TableState *state = table_get_state (self->table);
  const Round *round = &state->round;

  for (size_t i = before->ply; event == TABLE_MOVED && i < round->ply; i++)
    object_emit (&self->object, "Moved", "uus", (uint32_t) i + 1, round_get_mover (round, i),
                 notation_name_move (round->rules, round->line.moves[i]).text);
  if (event == TABLE_UNDONE)
    object_emit (&self->object, "Undone", "u", (uint32_t) round->ply);
  if (event == TABLE_STARTED)
    object_emit (&self->object, "Started", "u", round->starter);

  if (event != TABLE_CHANGED && round_get_state (round) != STATE_PLAYING)
    object_emit (&self->object, "Ended", "su", state_words[round_get_state (round)],
                 table_state_get_score (state));
}

static void
on_changed (const TableState *before, TableEvent event, gpointer user_data)
{
  TableObject *self = user_data;
  g_autoptr (GError) stale = NULL;

  if (self->object.state == NULL)
    self->object.state = describe_table_state (before);
  object_announce (&self->object);
  emit_signals (self, &before->round, event);
  if (self->courier != NULL)
    courier_follow (self->courier);

  if (!table_check_revision (self->table, before->revision, &stale))
    search_queue_drop_subject (self->searches, self, stale);
}

static int
reply_to_change (const TableObject *self, sd_bus_message *call, const char *answer)
{
  return reply_value (call, NULL);
}

static int
reply_to_move (const TableObject *self, sd_bus_message *call, const char *answer)
{
  const TableState *state = table_get_state (self->table);
  int result = sd_bus_reply_method_return (
      call, "sts", state_words[round_get_state (&state->round)], state->revision, answer);
  return result < 0 ? result : 1;
}

static void
on_answered (const char *move, gpointer user_data)
{
  TableObject *self = user_data;
  g_autoptr (sd_bus_message) call = g_steal_pointer (&self->waiting_call);
  const char *fault = table_get_state (self->table)->fault;
  g_autoptr (GError) error = fault ? g_error_new_literal (REFUSAL, REFUSAL_PLUGIN, fault) : NULL;

  if (call != NULL && error != NULL)
    reply_error (call, error);
  else if (call != NULL)
    self->waiting_reply (self, call, move);
}

/* Changes */

static int
reply_after_answer (TableObject *self, sd_bus_message *call, ReplyFunc reply)
{
  if (!table_is_thinking (self->table))
    return reply (self, call, "");

  self->waiting_call = sd_bus_message_ref (call);
  self->waiting_reply = reply;
  return 1;
}

static Options
read_revision (sd_bus_message *call)
{
  return (Options) { OPTION_REVISION,
                     .revision = arguments_read_number (call, SD_BUS_TYPE_UINT64) };
}

static bool
check_revision (const TableObject *self, const Options *options, GError **error)
{
  return (options->given & OPTION_REVISION) == 0 ||
         table_check_revision (self->table, options->revision, error);
}

static int
play (TableObject *self, sd_bus_message *call, Options options)
{
  g_autoptr (GError) error = NULL;
  const char *move;

  if (!arguments_read_moves (call, &move, &error) || !check_revision (self, &options, &error) ||
      !table_play (self->table, move, &error))
    return reply_error (call, error);
  return reply_after_answer (self, call, reply_to_move);
}

static bool
read_order (const Options *options, PuzzleOrder *order, GError **error)
{
  int source = words_find (source_words, options->source);

  *order = (PuzzleOrder) { source >= 0, MAX (source, 0), options->theme, options->puzzle };
  if (options->source == NULL || order->has_source)
    return true;

  g_autofree char *quoted = message_quote (options->source);
  g_autofree char *alternatives = message_alternatives (source_words);
  return refuse (error, REFUSAL_INVALID_ARGS, "there is no source %s; use %s", quoted,
                 alternatives);
}

static bool
start_as_told (Table *table, const Options *options, GError **error)
{
  Player starter = (Player) options->starter;
  PuzzleOrder order;

  if ((options->given & OPTION_RATING) != 0)
    return table_start_held (table, starter, options->moves, options->rating, error);
  if ((options->given & OPTIONS_OF_PUZZLES) == 0 || starter != PLAYER_NONE ||
      options->moves != NULL)
    return table_start (table, starter, options->moves, error);
  return read_order (options, &order, error) && table_set_puzzle (table, &order, error);
}

static int
start (TableObject *self, sd_bus_message *call, Options options)
{
  g_autoptr (GError) error = NULL;

  if (check_revision (self, &options, &error) && start_as_told (self->table, &options, &error))
    return self->courier != NULL ? courier_reply_when_started (self->courier, call)
                                 : reply_after_answer (self, call, reply_to_change);

  if (g_error_matches (error, REFUSAL, REFUSAL_NO_PUZZLE) &&
      g_strcmp0 (options.source, source_words[SOURCE_MISTAKE]) == 0 &&
      review_wait_hold (&self->review_wait, call, self->object.rules))
    return 1;
  return reply_error (call, error);
}

static int
act (TableObject *self, sd_bus_message *call, Options options, bool (*action) (Table *, GError **))
{
  g_autoptr (GError) error = NULL;

  if (!check_revision (self, &options, &error) || !action (self->table, &error))
    return reply_error (call, error);
  return reply_after_answer (self, call, reply_to_change);
}

static int
method_play (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return play (userdata, call, (Options) { 0 });
}

static int
method_play_at (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return play (userdata, call, read_revision (call));
}

static int
method_resign (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, (Options) { 0 }, table_resign);
}

static int
method_resign_at (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, read_revision (call), table_resign);
}

static int
method_undo (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, (Options) { 0 }, table_undo);
}

static int
method_undo_at (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, read_revision (call), table_undo);
}

static int
method_redo (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, (Options) { 0 }, table_redo);
}

static int
method_redo_at (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, read_revision (call), table_redo);
}

static int
method_new_round (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return start (userdata, call, (Options) { 0 });
}

static int
set_up (sd_bus_message *call, gpointer user_data)
{
  TableObject *self = user_data;
  const TableKind *kind = table_get_state (self->table)->kind;
  OptionSet allowed = OPTIONS_OF_ROUNDS | (kind->has_rival ? OPTION_RATING : 0) |
                      (kind->has_puzzles ? OPTIONS_OF_PUZZLES : 0);
  g_autoptr (GError) error = NULL;
  Options options;

  if (!arguments_read_options (call, allowed, &options, &error))
    return reply_error (call, error);
  return start (self, call, options);
}

static int
method_set_up (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return set_up (call, userdata);
}

static int
method_set_names (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *first, *second;

  if (!arguments_read_text (call, &first, &error) || !arguments_read_text (call, &second, &error) ||
      !table_set_names (self->table, first, second, &error))
    return reply_error (call, error);
  return reply_value (call, NULL);
}

static int
method_answer_undo (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;
  int consents = 0;

  sd_bus_message_read_basic (call, SD_BUS_TYPE_BOOLEAN, &consents);
  if (!table_answer_undo (self->table, consents != 0, &error))
    return reply_error (call, error);
  return reply_value (call, NULL);
}

static int
method_leave (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  return act (userdata, call, (Options) { 0 }, table_leave);
}

/* Advice */

static GVariant *
answer_hint (const Round *round, const Findings *findings, gpointer subject, GError **error)
{
  if (findings->values.length == 0) {
    refuse (error, REFUSAL_PLUGIN, "no move solves this puzzle; start the next");
    return NULL;
  }
  if (!table_note_advice (((TableObject *) subject)->table, error))
    return NULL;
  return g_variant_new_string (
      notation_name_move (round->rules, findings->values.values[0].move).text);
}

static int
method_hint (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;

  if (!search_queue_check_room (self->searches, call, &error) ||
      !table_check_advice (self->table, &error))
    return reply_error (call, error);

  const TableState *state = table_get_state (self->table);
  Question question = state->kind->has_puzzles
                          ? search_make_judgement (&state->attempt.puzzle.task, URGENCY_MOVE)
                          : search_make_question (QUESTION_ANALYZE, URGENCY_MOVE);
  question.options.best_only = true;
  return search_queue_add (self->searches, call, &state->round, question, &(Options) { 0 },
                           answer_hint, self);
}

static GVariant *
answer_analysis (const Round *round, const Findings *findings, gpointer subject, GError **error)
{
  if (!table_note_advice (((TableObject *) subject)->table, error))
    return NULL;
  return describe_values (round->rules, findings->values.values, findings->values.length);
}

static int
method_analyze (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Options options;

  if (!arguments_read_options (call, OPTIONS_OF_ANALYSIS, &options, &error) ||
      !search_queue_check_room (self->searches, call, &error) ||
      !table_check_advice (self->table, &error))
    return reply_error (call, error);

  return search_queue_add (self->searches, call, &table_get_state (self->table)->round,
                           search_make_question (QUESTION_ANALYZE, URGENCY_ANALYSIS), &options,
                           answer_analysis, self);
}

static int
method_overlay (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;
  const Round *round = &table_get_state (self->table)->round;
  g_autoptr (GArray) remarks = NULL;

  if (table_check_advice (self->table, &error))
    remarks = game_overlay (round->now, &error);
  if (remarks == NULL || !table_note_advice (self->table, &error))
    return reply_error (call, error);
  return reply_value (call, describe_remarks (round, remarks));
}

/* The record */

static int
method_history (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) rounds = NULL;
  uint64_t before = arguments_read_number (call, SD_BUS_TYPE_UINT64);
  uint64_t limit = arguments_read_number (call, SD_BUS_TYPE_UINT32);

  if (limit == 0 || limit > MAX_HISTORY_PAGE)
    refuse (&error, REFUSAL_INVALID_ARGS, "limit must be from 1 to %d", MAX_HISTORY_PAGE);
  else
    rounds = table_read_history (self->table, before, limit, &error);

  if (rounds == NULL)
    return reply_error (call, error);
  return reply_value (call, describe_history (rounds));
}

static int
method_clear_record (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  TableObject *self = userdata;
  g_autoptr (GError) error = NULL;

  if (!table_clear_record (self->table, &error))
    return reply_error (call, error);
  return reply_value (call, NULL);
}

/* clang-format off */
const sd_bus_vtable table_object_vtable[] = {
  SD_BUS_VTABLE_START (0),

  CONSTANT_PROPERTY ("Game", "s"),
  CONSTANT_PROPERTY ("Level", "s"),
  CONSTANT_PROPERTY ("Kind", "s"),
  CONSTANT_PROPERTY ("Seats", "as"),
  CONSTANT_PROPERTY ("KeepsScore", "b"),
  CONSTANT_PROPERTY ("KeepsStreak", "b"),
  CONSTANT_PROPERTY ("Description", "(sssuas)"),
  CONSTANT_PROPERTY ("RankScores", "a(su)"),
  CHANGING_PROPERTY ("Moves", "as"),
  CHANGING_PROPERTY ("MoveCells", "as"),
  CHANGING_PROPERTY ("LegalMoves", "as"),
  CHANGING_PROPERTY ("LegalCells", "as"),
  CHANGING_PROPERTY ("Forbidden", "aa{sv}"),
  CHANGING_PROPERTY ("Board", "as"),
  CHANGING_PROPERTY ("Blocks", "as"),
  CHANGING_PROPERTY ("NextBlocks", "aau"),
  CHANGING_PROPERTY ("Starter", "u"),
  CHANGING_PROPERTY ("ToMove", "u"),
  CHANGING_PROPERTY ("State", "s"),
  CHANGING_PROPERTY ("Resigned", "b"),
  CHANGING_PROPERTY ("WinningCells", "as"),
  CHANGING_PROPERTY ("WinningLines", "aas"),
  CHANGING_PROPERTY ("Score", "u"),
  CHANGING_PROPERTY ("ScoreParts", "a((sssuas)u)"),
  CHANGING_PROPERTY ("Achievements", "as"),
  CHANGING_PROPERTY ("Standing", "s"),
  CHANGING_PROPERTY ("AtStake", "b"),
  CHANGING_PROPERTY ("Costs", "a{ss}"),
  CHANGING_PROPERTY ("CanUndo", "b"),
  CHANGING_PROPERTY ("CanRedo", "b"),
  CHANGING_PROPERTY ("Statistics", "a{su}"),
  CHANGING_PROPERTY ("Rank", "s"),
  CHANGING_PROPERTY ("Revision", "t"),
  CHANGING_PROPERTY ("Updated", "t"),
  CHANGING_PROPERTY ("Fault", "s"),
  CHANGING_PROPERTY ("Start", "u"),
  CHANGING_PROPERTY ("Names", "as"),
  CHANGING_PROPERTY ("Rating", "(dd)"),
  CHANGING_PROPERTY ("Provisional", "b"),
  CHANGING_PROPERTY ("RatingChange", "i"),
  CHANGING_PROPERTY ("Strength", "u"),
  CHANGING_PROPERTY ("HeldStrength", "u"),
  CHANGING_PROPERTY ("Puzzle", "a{sv}"),
  CHANGING_PROPERTY ("PuzzleTheme", "s"),
  CHANGING_PROPERTY ("Friend", "a{sv}"),

  SD_BUS_METHOD_WITH_ARGS ("Play",
                           SD_BUS_ARGS ("s", move),
                           SD_BUS_RESULT ("s", state, "t", revision, "s", answer),
                           method_play, 0),
  SD_BUS_METHOD_WITH_ARGS ("PlayAt",
                           SD_BUS_ARGS ("t", revision, "s", move),
                           SD_BUS_RESULT ("s", state, "t", revision, "s", answer),
                           method_play_at, 0),
  SD_BUS_METHOD_WITH_ARGS ("NewRound", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_new_round, 0),
  SD_BUS_METHOD_WITH_ARGS ("SetUp", SD_BUS_ARGS ("a{sv}", options), SD_BUS_NO_RESULT,
                           method_set_up, 0),
  SD_BUS_METHOD_WITH_ARGS ("SetNames", SD_BUS_ARGS ("s", first, "s", second), SD_BUS_NO_RESULT,
                           method_set_names, 0),
  SD_BUS_METHOD_WITH_ARGS ("Resign", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_resign, 0),
  SD_BUS_METHOD_WITH_ARGS ("ResignAt", SD_BUS_ARGS ("t", revision), SD_BUS_NO_RESULT,
                           method_resign_at, 0),
  SD_BUS_METHOD_WITH_ARGS ("Undo", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_undo, 0),
  SD_BUS_METHOD_WITH_ARGS ("UndoAt", SD_BUS_ARGS ("t", revision), SD_BUS_NO_RESULT,
                           method_undo_at, 0),
  SD_BUS_METHOD_WITH_ARGS ("Redo", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_redo, 0),
  SD_BUS_METHOD_WITH_ARGS ("RedoAt", SD_BUS_ARGS ("t", revision), SD_BUS_NO_RESULT,
                           method_redo_at, 0),
  SD_BUS_METHOD_WITH_ARGS ("AnswerUndo", SD_BUS_ARGS ("b", consent), SD_BUS_NO_RESULT,
                           method_answer_undo, 0),
  SD_BUS_METHOD_WITH_ARGS ("Leave", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_leave, 0),
  SD_BUS_METHOD_WITH_ARGS ("Hint", SD_BUS_NO_ARGS, SD_BUS_RESULT ("s", move), method_hint, 0),
  SD_BUS_METHOD_WITH_ARGS ("Analyze",
                           SD_BUS_ARGS ("a{sv}", options),
                           SD_BUS_RESULT ("a(ssii)", values),
                           method_analyze, 0),
  SD_BUS_METHOD_WITH_ARGS ("Overlay", SD_BUS_NO_ARGS, SD_BUS_RESULT ("aa{sv}", marks),
                           method_overlay, 0),
  SD_BUS_METHOD_WITH_ARGS ("History",
                           SD_BUS_ARGS ("t", before, "u", limit),
                           SD_BUS_RESULT ("aa{sv}", rounds),
                           method_history, 0),
  SD_BUS_METHOD_WITH_ARGS ("ClearRecord", SD_BUS_NO_ARGS, SD_BUS_NO_RESULT, method_clear_record, 0),

  SD_BUS_SIGNAL_WITH_ARGS ("Moved", SD_BUS_ARGS ("u", ply, "u", player, "s", move), 0),
  SD_BUS_SIGNAL_WITH_ARGS ("Undone", SD_BUS_ARGS ("u", plies), 0),
  SD_BUS_SIGNAL_WITH_ARGS ("Started", SD_BUS_ARGS ("u", starter), 0),
  SD_BUS_SIGNAL_WITH_ARGS ("Ended", SD_BUS_ARGS ("s", state, "u", score), 0),

  SD_BUS_VTABLE_END,
};
/* clang-format on */

static void
clear (Object *object)
{
  TableObject *self = (TableObject *) object;

  table_stop_thinking (self->table);
  table_observe (self->table, NULL, NULL);
  review_wait_clear (&self->review_wait);
  g_clear_pointer (&self->courier, courier_free);
}

static void
wake (Object *object)
{
  if (table_wake (((TableObject *) object)->table) && object->state != NULL)
    object_announce (object);
}

Object *
table_object_new (sd_bus *bus, Table *table, Reviewer *reviewer, SearchQueue *searches)
{
  static const ObjectClass class = {
    TABLE_INTERFACE, table_object_vtable, describe_constants, describe_state, clear, wake
  };
  static const TableObserver observer = { on_changed, on_answered };
  TableObject *self = g_new0 (TableObject, 1);

  object_init (&self->object, &class, bus, bus_make_path (table_get_name (table)));
  self->object.rules = table_get_rules (table);
  self->table = table;
  self->searches = searches;
  self->review_wait = (ReviewWait) { reviewer, set_up, self };
  if (table_get_state (table)->kind->has_friend)
    self->courier = courier_new (&self->object, table);
  table_observe (table, &observer, self);
  return &self->object;
}

Courier *
table_object_get_courier (const Object *object)
{
  return object->class->vtable == table_object_vtable ? ((TableObject *) object)->courier : NULL;
}
