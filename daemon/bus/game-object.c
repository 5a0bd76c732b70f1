/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/game-object.h"

#include "bus/reply.h"
#include "catalog/catalog.h"
#include "describe/describe.h"
#include "message.h"
#include "refusal.h"
#include "rival/scale.h"

typedef struct {
  Object object;
  Lobby *lobby;
  SearchQueue *searches;
} GameObject;

GStrv
game_object_list_tables (const Object *object)
{
  const GPtrArray *tables = lobby_get_tables (((const GameObject *) object)->lobby);
  g_autoptr (GStrvBuilder) paths = g_strv_builder_new ();

  for (unsigned i = 0; i < tables->len; i++) {
    if (table_get_rules (tables->pdata[i]) == object->rules) {
      g_autofree char *path = bus_make_path (table_get_name (tables->pdata[i]));

      g_strv_builder_add (paths, path);
    }
  }
  return g_strv_builder_end (paths);
}

static const Collection *
get_collection (const GameObject *self)
{
  Table *table = lobby_find_table (self->lobby, self->object.rules, PUZZLE_LEVEL);

  return table != NULL ? table_get_collection (table) : NULL;
}

static Fields *
describe_constants (Object *object)
{
  g_auto (GStrv) tables = game_object_list_tables (object);
  Fields *fields = describe_game (object->rules);

  fields_add (fields, "Tables", g_variant_new_objv ((const char *const *) tables, -1));
  fields_add (fields, "PuzzleThemes",
              describe_themes (object->rules, get_collection ((GameObject *) object)));
  return fields;
}

/* Each of these reads a call from its move list on. All arguments are checked before any move is.
 */

static bool
read_round (
    const GameObject *self, sd_bus_message *call, Player starter, Round *round, GError **error)
{
  const char *moves;

  return arguments_read_moves (call, &moves, error) &&
         round_begin_with_text (round, self->object.rules, starter, moves, error);
}

static bool
read_search (const GameObject *self,
             sd_bus_message *call,
             Player starter,
             OptionSet allowed,
             Round *round,
             Options *options,
             GError **error)
{
  const char *moves;

  return arguments_read_moves (call, &moves, error) &&
         arguments_read_options (call, allowed, options, error) &&
         search_queue_check_room (self->searches, call, error) &&
         round_begin_with_text (round, self->object.rules, starter, moves, error);
}

static bool
read_starter_and_round (const GameObject *self, sd_bus_message *call, Round *round, GError **error)
{
  Player starter;

  return arguments_read_starter (call, &starter, error) &&
         read_round (self, call, starter, round, error);
}

/* The rival is none of the game's own levels, and comes as NULL. */
static bool
read_level (const GameObject *self,
            sd_bus_message *call,
            const ParlorOpponent **level,
            GError **error)
{
  const char *id;

  if (!arguments_read_text (call, &id, error))
    return false;
  *level = rules_find_opponent (self->object.rules, id);
  if (*level != NULL || g_str_equal (id, RIVAL_LEVEL))
    return true;

  g_autofree const char **levels = catalog_list_levels (self->object.rules);
  levels[words_find (levels, TWO_PLAYER_LEVEL)] = NULL;
  g_autofree char *alternatives = message_alternatives (levels);
  g_autofree char *quoted = message_quote (id);
  return refuse (error, REFUSAL_INVALID_ARGS, "%s has no computer level %s; use %s",
                 self->object.rules->plugin.id, quoted, alternatives);
}

static int
method_describe (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  g_auto (Round) round = { 0 };

  if (!read_round (userdata, call, PLAYER_ONE, &round, &error))
    return reply_error (call, error);
  return reply_value (call, fields_end (describe_round (&round)));
}

static int
method_describe_round (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  g_auto (Round) round = { 0 };

  if (!read_starter_and_round (userdata, call, &round, &error))
    return reply_error (call, error);
  return reply_value (call, fields_end (describe_round (&round)));
}

static int
method_describe_line (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  g_auto (Round) round = { 0 };
  GVariant *positions = NULL;

  if (read_starter_and_round (userdata, call, &round, &error))
    positions = describe_line (&round, &error);
  return positions != NULL ? reply_value (call, positions) : reply_error (call, error);
}

static int
method_overlay (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) remarks = NULL;
  g_auto (Round) round = { 0 };

  if (read_starter_and_round (userdata, call, &round, &error))
    remarks = game_overlay (round.now, &error);
  if (remarks == NULL)
    return reply_error (call, error);
  return reply_value (call, describe_remarks (&round, remarks));
}

static int
method_explain (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  const GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  g_autoptr (GArray) remarks = NULL;
  g_auto (Round) round = { 0 };
  Player starter;
  const char *moves;
  const char *text;
  ParlorMove move;

  if (arguments_read_starter (call, &starter, &error) &&
      arguments_read_moves (call, &moves, &error) && arguments_read_moves (call, &text, &error) &&
      round_begin_with_text (&round, self->object.rules, starter, moves, &error) &&
      notation_read_move (round.now, text, &move, &error))
    remarks = game_explain (round.now, move, &error);
  if (remarks == NULL)
    return reply_error (call, error);
  return reply_value (call, describe_remarks (&round, remarks));
}

static GVariant *
answer_choice (const Round *round, const Findings *findings, gpointer subject, GError **error)
{
  return g_variant_new_string (
      notation_name_move (round->rules, findings->after->moves.moves[round->ply]).text);
}

static bool
check_rating (const ParlorOpponent *level, const Options *options, GError **error)
{
  return level == NULL || (options->given & OPTION_RATING) == 0 ||
         refuse (error, REFUSAL_INVALID_ARGS,
                 "the option rating is for the level " RIVAL_LEVEL " alone");
}

static Question
make_choice (const Rules *rules, const ParlorOpponent *level, const Options *options)
{
  if (level != NULL)
    return search_make_choice (rules, level, URGENCY_MOVE);
  return search_make_rivals_choice (MAX (options->rating, rival_get_range (rules).weakest),
                                    URGENCY_MOVE);
}

static int
method_choose (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  const ParlorOpponent *level;
  Options options;
  g_auto (Round) round = { 0 };

  if (!read_level (self, call, &level, &error) ||
      !read_search (self, call, PLAYER_ONE, OPTIONS_OF_CHOICE, &round, &options, &error) ||
      !check_rating (level, &options, &error) || !round_check_unfinished (&round, &error))
    return reply_error (call, error);

  return search_queue_add (self->searches, call, &round, make_choice (round.rules, level, &options),
                           &options, answer_choice, self);
}

static GVariant *
answer_analysis (const Round *round, const Findings *findings, gpointer subject, GError **error)
{
  return describe_values (round->rules, findings->values.values, findings->values.length);
}

static int
method_analyze (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Options options;
  g_auto (Round) round = { 0 };

  if (!read_search (self, call, PLAYER_ONE, OPTIONS_OF_ANALYSIS, &round, &options, &error) ||
      !round_check_unfinished (&round, &error))
    return reply_error (call, error);

  return search_queue_add (self->searches, call, &round,
                           search_make_question (QUESTION_ANALYZE, URGENCY_ANALYSIS), &options,
                           answer_analysis, self);
}

static GVariant *
answer_review (const Round *round, const Findings *findings, gpointer subject, GError **error)
{
  return describe_review (round, findings->review);
}

static bool
check_first (const Round *round, const Options *options, GError **error)
{
  return options->first <= round->now->moves.length ||
         refuse (error, REFUSAL_INVALID_ARGS,
                 "the option first must be from 0 to %zu, the number of moves",
                 round->now->moves.length);
}

static int
method_review (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Options options;
  g_auto (Round) round = { 0 };
  Player starter;

  if (!arguments_read_starter (call, &starter, &error) ||
      !read_search (self, call, starter, OPTIONS_OF_REVIEW, &round, &options, &error) ||
      !check_first (&round, &options, &error))
    return reply_error (call, error);

  Question question = search_make_question (QUESTION_REVIEW, URGENCY_ANALYSIS);
  question.first = options.first;
  return search_queue_add (self->searches, call, &round, question, &options, answer_review, self);
}

static int
method_read_progress (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  g_auto (Progress) progress = { 0 };

  if (!lobby_read_progress (self->lobby, self->object.rules, &progress, &error))
    return reply_error (call, error);

  unsigned n_unreviewed = reviewer_catch_up (lobby_get_reviewer (self->lobby), self->object.rules);
  return reply_value (call, describe_progress (&progress, get_collection (self), n_unreviewed));
}

/* clang-format off */
static const sd_bus_vtable vtable[] = {
  SD_BUS_VTABLE_START (0),

  CONSTANT_PROPERTY ("Id", "s"),
  CONSTANT_PROPERTY ("Family", "s"),
  CONSTANT_PROPERTY ("Variant", "(sssuas)"),
  CONSTANT_PROPERTY ("Levels", "as"),
  CONSTANT_PROPERTY ("Tables", "ao"),
  CONSTANT_PROPERTY ("DefaultLevel", "s"),
  CONSTANT_PROPERTY ("Name", "(sssuas)"),
  CONSTANT_PROPERTY ("Summary", "(sssuas)"),
  CONSTANT_PROPERTY ("Aliases", "as"),
  CONSTANT_PROPERTY ("TextDomain", "s"),
  CONSTANT_PROPERTY ("LocaleDir", "s"),
  CONSTANT_PROPERTY ("Size", "(uuu)"),
  CONSTANT_PROPERTY ("BlockSize", "(uu)"),
  CONSTANT_PROPERTY ("Cells", "as"),
  CONSTANT_PROPERTY ("CellTitles", "a(sssuas)"),
  CONSTANT_PROPERTY ("Lines", "aas"),
  CONSTANT_PROPERTY ("Gravity", "b"),
  CONSTANT_PROPERTY ("BoardStyle", "s"),
  CONSTANT_PROPERTY ("PieceStyle", "s"),
  CONSTANT_PROPERTY ("CountsPieces", "b"),
  CONSTANT_PROPERTY ("HasScore", "b"),
  CONSTANT_PROPERTY ("HasOverlay", "b"),
  CONSTANT_PROPERTY ("ExactPlies", "b"),
  CONSTANT_PROPERTY ("RivalRange", "(uu)"),
  CONSTANT_PROPERTY ("PuzzleThemes", "aa{sv}"),
  CONSTANT_PROPERTY ("Help", "aa{sv}"),

  SD_BUS_METHOD_WITH_ARGS ("Describe",
                           SD_BUS_ARGS ("s", moves),
                           SD_BUS_RESULT ("a{sv}", position),
                           method_describe, 0),
  SD_BUS_METHOD_WITH_ARGS ("DescribeRound",
                           SD_BUS_ARGS ("u", starter, "s", moves),
                           SD_BUS_RESULT ("a{sv}", position),
                           method_describe_round, 0),
  SD_BUS_METHOD_WITH_ARGS ("DescribeLine",
                           SD_BUS_ARGS ("u", starter, "s", moves),
                           SD_BUS_RESULT ("aa{sv}", positions),
                           method_describe_line, 0),
  SD_BUS_METHOD_WITH_ARGS ("Choose",
                           SD_BUS_ARGS ("s", level, "s", moves, "a{sv}", options),
                           SD_BUS_RESULT ("s", move),
                           method_choose, 0),
  SD_BUS_METHOD_WITH_ARGS ("Analyze",
                           SD_BUS_ARGS ("s", moves, "a{sv}", options),
                           SD_BUS_RESULT ("a(ssii)", values),
                           method_analyze, 0),
  SD_BUS_METHOD_WITH_ARGS ("Review",
                           SD_BUS_ARGS ("u", starter, "s", moves, "a{sv}", options),
                           SD_BUS_RESULT ("aa{sv}", steps),
                           method_review, 0),
  SD_BUS_METHOD_WITH_ARGS ("Explain",
                           SD_BUS_ARGS ("u", starter, "s", moves, "s", move),
                           SD_BUS_RESULT ("aa{sv}", marks),
                           method_explain, 0),
  SD_BUS_METHOD_WITH_ARGS ("Overlay",
                           SD_BUS_ARGS ("u", starter, "s", moves),
                           SD_BUS_RESULT ("aa{sv}", marks),
                           method_overlay, 0),
  SD_BUS_METHOD_WITH_ARGS ("ReadProgress", SD_BUS_NO_ARGS, SD_BUS_RESULT ("a{sv}", progress),
                           method_read_progress, 0),

  SD_BUS_VTABLE_END,
};
/* clang-format on */

Object *
game_object_new (sd_bus *bus, const Rules *rules, Lobby *lobby, SearchQueue *searches)
{
  static const ObjectClass class = { GAME_INTERFACE, vtable, describe_constants };
  GameObject *self = g_new0 (GameObject, 1);

  object_init (&self->object, &class, bus, bus_make_path (rules->plugin.id));
  self->object.rules = rules;
  self->lobby = lobby;
  self->searches = searches;
  return &self->object;
}
