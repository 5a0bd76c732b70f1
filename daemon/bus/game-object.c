/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/game-object.h"

#include "bus/object.h"
#include "bus/reply.h"
#include "catalog.h"
#include "describe/describe.h"
#include "message.h"
#include "refusal.h"

struct GameObject {
  Object object;
  const Rules *rules;
  Inquiries *inquiries;
};

static Fields *
describe (Object *object)
{
  return describe_game (((GameObject *) object)->rules);
}

/* Reads a move list, and before it the starter where the method takes one. */
static bool
read_moves (sd_bus_message *call, Player *starter, const char **moves, GError **error)
{
  *starter = PLAYER_ONE;
  if (sd_bus_message_get_signature (call, true)[0] == SD_BUS_TYPE_UINT32 &&
      !arguments_read_starter (call, starter, error))
    return false;
  return arguments_read_moves (call, moves, error);
}

static bool
read_round (const GameObject *self, sd_bus_message *call, Round *round, GError **error)
{
  Player starter;
  const char *moves;

  return read_moves (call, &starter, &moves, error) &&
         round_init_from_text (round, self->rules, starter, moves, error);
}

/* Reads the arguments that every search ends with. All are checked before any move is. */
static bool
read_search (const GameObject *self,
             sd_bus_message *call,
             OptionSet allowed,
             Round *round,
             Options *options,
             GError **error)
{
  Player starter;
  const char *moves;

  return read_moves (call, &starter, &moves, error) &&
         arguments_read_options (call, allowed, options, error) &&
         inquiries_check_room (self->inquiries, call, error) &&
         round_init_from_text (round, self->rules, starter, moves, error);
}

static bool
read_level (const GameObject *self, sd_bus_message *call, const char **level, GError **error)
{
  if (!arguments_read_text (call, level, error))
    return false;

  const ParlorOpponent *opponent = rules_find_opponent (self->rules, *level);
  if (opponent != NULL) {
    *level = opponent->id;
    return true;
  }

  g_autofree const char **levels = catalog_list_levels (self->rules);
  levels[self->rules->plugin.n_opponents] = NULL;
  g_autofree char *alternatives = message_alternatives (levels);
  g_autofree char *quoted = message_quote (*level);
  return refuse (error, REFUSAL_INVALID_ARGS, "%s has no computer level %s; use %s",
                 self->rules->plugin.id, quoted, alternatives);
}

static int
method_describe (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  Round round;

  if (!read_round (userdata, call, &round, &error))
    return reply_error (call, error);
  return reply_value (call, fields_end (describe_round (&round)));
}

static int
method_overlay (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  g_autoptr (GError) error = NULL;
  Round round;

  if (!read_round (userdata, call, &round, &error))
    return reply_error (call, error);
  return reply_value (call, describe_overlay (&round));
}

static int
method_explain (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  const GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Player starter;
  const char *moves;
  const char *text;
  ParlorMove move;
  Round round;

  if (!read_moves (call, &starter, &moves, &error) || !arguments_read_moves (call, &text, &error) ||
      !round_init_from_text (&round, self->rules, starter, moves, &error) ||
      !notation_read_move (self->rules, &round.position, text, &move, &error))
    return reply_error (call, error);
  return reply_value (call, describe_reasons (&round, move));
}

static GVariant *
answer_choice (const Search *search, gpointer subject, GError **error)
{
  return g_variant_new_string (notation_name_move (search->round.rules, search->choice).text);
}

static int
method_choose (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  const char *level;
  Options options;
  Round round;

  if (!read_level (self, call, &level, &error) ||
      !read_search (self, call, OPTIONS_OF_CHOICE, &round, &options, &error) ||
      !round_check_unfinished (&round, &error))
    return reply_error (call, error);

  Search *search = search_new (SEARCH_CHOOSE, URGENCY_MOVE, &round);
  search->level = level;
  return inquiries_add (self->inquiries, call, search, &options, answer_choice, self);
}

static GVariant *
answer_analysis (const Search *search, gpointer subject, GError **error)
{
  return describe_values (search->round.rules, search->values.values, search->values.length);
}

static int
method_analyze (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Options options;
  Round round;

  if (!read_search (self, call, OPTIONS_OF_ANALYSIS, &round, &options, &error) ||
      !round_check_unfinished (&round, &error))
    return reply_error (call, error);

  return inquiries_add (self->inquiries, call,
                        search_new (SEARCH_ANALYZE, URGENCY_ANALYSIS, &round), &options,
                        answer_analysis, self);
}

static GVariant *
answer_review (const Search *search, gpointer subject, GError **error)
{
  return describe_review (&search->round, search->review);
}

static int
method_review (sd_bus_message *call, void *userdata, sd_bus_error *bus_error)
{
  GameObject *self = userdata;
  g_autoptr (GError) error = NULL;
  Options options;
  Round round;

  if (!read_search (self, call, OPTIONS_OF_SEARCHES | OPTION_BOOK, &round, &options, &error))
    return reply_error (call, error);

  return inquiries_add (self->inquiries, call, search_new (SEARCH_REVIEW, URGENCY_ANALYSIS, &round),
                        &options, answer_review, self);
}

/* clang-format off */
static const sd_bus_vtable vtable[] = {
  SD_BUS_VTABLE_START (0),

  CONSTANT_PROPERTY ("Id", "s"),
  CONSTANT_PROPERTY ("Levels", "as"),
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
  CONSTANT_PROPERTY ("Help", "aa{sv}"),

  SD_BUS_METHOD_WITH_ARGS ("Describe",
                           SD_BUS_ARGS ("s", moves),
                           SD_BUS_RESULT ("a{sv}", position),
                           method_describe, 0),
  SD_BUS_METHOD_WITH_ARGS ("DescribeRound",
                           SD_BUS_ARGS ("u", starter, "s", moves),
                           SD_BUS_RESULT ("a{sv}", position),
                           method_describe, 0),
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

  SD_BUS_VTABLE_END,
};
/* clang-format on */

GameObject *
game_object_new (sd_bus *bus, const Rules *rules, Inquiries *inquiries)
{
  static const ObjectClass class = { GAME_INTERFACE, vtable, describe };
  g_autofree char *path = bus_make_path (rules->plugin.id);
  GameObject *self = g_new0 (GameObject, 1);

  object_export (&self->object, &class, bus, path);
  self->rules = rules;
  self->inquiries = inquiries;
  return self;
}

void
game_object_free (GameObject *self)
{
  object_unexport (&self->object);
  g_free (self);
}
