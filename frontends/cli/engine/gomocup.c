/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The Gomocup protocol, as Piskvork's protocl2en.htm defines it. */

#include "brain.h"
#include "echo.h"
#include "options.h"
#include "output.h"
#include "session-record-game.h"
#include "session-record-rules.h"
#include "stones.h"

#define MIB ((gint64) 1024 * 1024)
#define MOST_ENGINE_MIB 64
#define NO_RULE (-1)

typedef struct {
  const Entrant *entrant;
  Brain brain;
  Stones stones;
  gboolean has_started;
  gint64 asked; /* when the last command came */

  /* Between BOARD and DONE. A fault waits for DONE, since the manager reads nothing before. */
  gboolean is_reading_board;
  Stones new_stones;
  GError *board_error;

  gint64 rule;
  gint64 max_memory;
  gint64 timeout_match;
} Match;

/* Reading */

/* Exactly so many whole numbers, parted by commas. */
static gboolean
read_numbers (const char *text, gint64 *numbers, guint count)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", -1);

  if (g_strv_length (fields) != count)
    return FALSE;
  for (guint i = 0; i < count; i++)
    if (!g_ascii_string_to_signed (g_strstrip (fields[i]), 10, G_MININT64, G_MAXINT64, &numbers[i],
                                   NULL))
      return FALSE;
  return TRUE;
}

static gboolean
refuse (GError **error, const char *text, const char *cause)
{
  g_autofree char *echo = echo_shorten (text);

  return output_fail (error, "'%s' %s", echo, cause);
}

/* Reads "x,y", or with a place for the field "x,y,field". */
static gboolean
read_point (const Match *match, const char *text, guint *cell, gint64 *field, GError **error)
{
  guint columns = parlor_game_get_columns (match->entrant->game);
  guint rows = parlor_game_get_rows (match->entrant->game);
  gint64 numbers[3] = { 0 };

  if (!read_numbers (text, numbers, field != NULL ? 3 : 2))
    return refuse (error, text, field != NULL ? "is not x,y,field" : "is not x,y");
  if (numbers[0] < 0 || numbers[0] >= columns || numbers[1] < 0 || numbers[1] >= rows)
    return refuse (error, text, "is off the board");

  *cell = numbers[1] * columns + numbers[0];
  if (field != NULL)
    *field = numbers[2];
  return TRUE;
}

/* The first word, and in rest what follows it. */
static char *
read_word (const char *text, const char **rest)
{
  gsize length = strcspn (text, " \t");

  *rest = text + length + strspn (text + length, " \t");
  return g_strndup (text, length);
}

/* Settings */

static ParlorGame *
find_game (const Match *match)
{
  const Entrant *entrant = match->entrant;

  return match->rule == NO_RULE
             ? entrant->game
             : session_record_find_rule (entrant->client, entrant->game, match->rule);
}

static void
wind_clock (Match *match)
{
  match->brain.clock.left = match->timeout_match > 0 ? match->timeout_match : CLOCK_UNLIMITED;
}

/* INFO has no answer, not even to a wrong one. */
static gboolean
take_info (Match *match, const char *text, GError **error)
{
  Brain *brain = &match->brain;
  g_autofree char *folded = g_ascii_strdown (text, -1);
  const char *rest;
  g_autofree char *key = read_word (folded, &rest);
  gint64 value, time;

  if (!read_numbers (rest, &value, 1))
    return TRUE;
  value = MAX (value, 0);
  time = MIN (value, CLOCK_UNLIMITED);

  if (g_str_equal (key, "timeout_turn")) {
    brain->clock.turn = time;
  } else if (g_str_equal (key, "timeout_match")) {
    match->timeout_match = time;
    wind_clock (match);
  } else if (g_str_equal (key, "time_left") && match->timeout_match != 0) {
    brain->clock.left = time;
  } else if (g_str_equal (key, "max_node")) {
    brain->work_limit = value;
  } else if (g_str_equal (key, "thread_num")) {
    brain->entrant.threads = CLAMP ((guint64) value, 1, options[OPTION_THREADS].max);
  } else if (g_str_equal (key, "max_memory")) {
    match->max_memory = value;
  } else if (g_str_equal (key, "rule")) {
    match->rule = value;
    if (find_game (match) != NULL)
      brain_prepare (brain, find_game (match));
  }
  return TRUE;
}

static gboolean
check_settings (const Match *match, GError **error)
{
  if (find_game (match) == NULL)
    return output_fail (error, "%s has no rule %" G_GINT64_FORMAT,
                        parlor_game_get_family (match->entrant->game), match->rule);
  if (match->max_memory != 0 && match->max_memory < MOST_ENGINE_MIB * MIB)
    return output_fail (error, "max_memory is too small: the engine may take %d MiB",
                        MOST_ENGINE_MIB);
  return TRUE;
}

/* Starting */

/* The engine starts now, while no turn's time runs. */
static gboolean
restart (Match *match, const char *text, GError **error)
{
  stones_remove_all (&match->stones);
  wind_clock (match);
  brain_prepare (&match->brain, match->brain.entrant.game);
  brain_wait_until_ready (&match->brain);
  match->has_started = TRUE;
  protocol_say ("OK");
  return TRUE;
}

static gboolean
start_board (Match *match, gint64 width, gint64 height, GError **error)
{
  ParlorGame *game = match->entrant->game;

  if (width == parlor_game_get_columns (game) && height == parlor_game_get_rows (game))
    return restart (match, NULL, error);
  return output_fail (error,
                      "the board of %s is %u by %u, not %" G_GINT64_FORMAT " by %" G_GINT64_FORMAT,
                      parlor_game_get_id (game), parlor_game_get_columns (game),
                      parlor_game_get_rows (game), width, height);
}

static gboolean
start_square (Match *match, const char *text, GError **error)
{
  gint64 size;

  return read_numbers (text, &size, 1) ? start_board (match, size, size, error)
                                       : refuse (error, text, "is not a size");
}

static gboolean
start_rectangle (Match *match, const char *text, GError **error)
{
  gint64 sides[2];

  return read_numbers (text, sides, 2) ? start_board (match, sides[0], sides[1], error)
                                       : refuse (error, text, "is not width,height");
}

/* Playing */

static gboolean
move_on (Match *match, Stones *stones, GError **error)
{
  ParlorGame *game = match->brain.entrant.game;
  guint columns = parlor_game_get_columns (game);
  g_auto (GStrv) moves = NULL;
  g_autofree char *move = NULL;
  guint cell;

  if (!check_settings (match, error) || (moves = stones_list (stones, game, error)) == NULL)
    return FALSE;
  move = brain_choose (&match->brain, (const char *const *) moves, match->asked, error);
  if (move == NULL)
    return FALSE;

  cell = parlor_game_find_cell (game, move);
  stones_add (stones, SIDE_OWN, cell);
  protocol_say ("%u,%u", cell % columns, cell / columns);
  return TRUE;
}

static gboolean
begin (Match *match, const char *text, GError **error)
{
  if (match->stones.cells[SIDE_OWN]->len + match->stones.cells[SIDE_OTHER]->len > 0)
    return output_fail (error, "the board is not empty; send RESTART first");
  return move_on (match, &match->stones, error);
}

static gboolean
take_turn (Match *match, const char *text, GError **error)
{
  guint cell = 0;

  if (!read_point (match, text, &cell, NULL, error))
    return FALSE;
  if (!stones_add (&match->stones, SIDE_OTHER, cell))
    return refuse (error, text, "is taken");
  if (move_on (match, &match->stones, error))
    return TRUE;
  stones_remove (&match->stones, cell);
  return FALSE;
}

static gboolean
take_back (Match *match, const char *text, GError **error)
{
  guint cell = 0;

  if (!read_point (match, text, &cell, NULL, error))
    return FALSE;
  if (!stones_remove (&match->stones, cell))
    return refuse (error, text, "has no stone");
  protocol_say ("OK");
  return TRUE;
}

/* A whole board */

static gboolean
check_started (const Match *match, GError **error)
{
  return match->has_started || output_fail (error, "there is no board; send START first");
}

static gboolean
open_board (Match *match, const char *text, GError **error)
{
  match->is_reading_board = TRUE;
  stones_remove_all (&match->new_stones);
  check_started (match, &match->board_error);
  return TRUE;
}

static gboolean
read_stone (Match *match, const char *text, GError **error)
{
  guint cell = 0;
  gint64 field = 0;

  if (!read_point (match, text, &cell, &field, error))
    return FALSE;
  if (field != 1 && field != 2)
    return refuse (error, text, "is neither the engine's stone, 1, nor its opponent's, 2");
  return stones_add (&match->new_stones, field == 1 ? SIDE_OWN : SIDE_OTHER, cell) ||
         refuse (error, text, "is taken");
}

/* The order in which the stones came is nearly always legal, so it is tried first. */
static gboolean
close_board (Match *match, GError **error)
{
  g_autoptr (GError) failure = g_steal_pointer (&match->board_error);
  Stones old_stones = match->stones;

  match->is_reading_board = FALSE;
  if (failure == NULL && !move_on (match, &match->new_stones, &failure) &&
      session_record_is_refusal (failure) &&
      stones_reorder (&match->new_stones, match->brain.entrant.game)) {
    g_clear_error (&failure);
    move_on (match, &match->new_stones, &failure);
  }
  if (failure != NULL) {
    g_propagate_error (error, g_steal_pointer (&failure));
    return FALSE;
  }

  match->stones = match->new_stones;
  match->new_stones = old_stones;
  return TRUE;
}

/* The dialogue */

static gboolean
introduce (Match *match, const char *text, GError **error)
{
  protocol_say ("name=\"Parlor\", version=\"" PACKAGE_VERSION "\", author=\"The Parlor project\"");
  return TRUE;
}

static gboolean
run_command (Match *match, const char *line, GError **error)
{
  static const struct {
    const char *name;
    gboolean (*run) (Match *match, const char *text, GError **error);
    gboolean needs_board;
  } orders[] = {
    { "ABOUT", introduce },           { "INFO", take_info },       { "START", start_square },
    { "RECTSTART", start_rectangle }, { "RESTART", restart },      { "BOARD", open_board },
    { "BEGIN", begin, TRUE },         { "TURN", take_turn, TRUE }, { "TAKEBACK", take_back, TRUE },
  };
  const char *rest;
  g_autofree char *name = read_word (line, &rest);
  g_autofree char *echo = echo_shorten (name);

  match->asked = g_get_monotonic_time ();
  for (gsize i = 0; i < G_N_ELEMENTS (orders); i++)
    if (g_ascii_strcasecmp (name, orders[i].name) == 0)
      return (!orders[i].needs_board || check_started (match, error)) &&
             orders[i].run (match, rest, error);
  protocol_say ("UNKNOWN '%s' is not a command of this engine", echo);
  return TRUE;
}

static gboolean
obey (gpointer data, const char *untrimmed)
{
  Match *match = data;
  g_autofree char *line = g_strstrip (g_strdup (untrimmed));
  g_autoptr (GError) error = NULL;

  if (g_ascii_strcasecmp (line, "END") == 0)
    return FALSE;
  if (*line == '\0')
    return TRUE;

  if (!match->is_reading_board)
    run_command (match, line, &error);
  else if (g_ascii_strcasecmp (line, "DONE") == 0)
    close_board (match, &error);
  else if (match->board_error == NULL)
    read_stone (match, line, &match->board_error);

  if (g_error_matches (error, PARLOR_ERROR, PARLOR_ERROR_GAME_OVER)) {
    protocol_say ("ERROR the round is over");
  } else if (error != NULL) {
    /* The service's own words name the move that it refused. */
    g_autofree char *cause = echo_printable (error->message);

    protocol_say ("ERROR %s", cause);
  }
  return TRUE;
}

gboolean
protocol_speak_gomocup (const Entrant *entrant, GError **error)
{
  static const Dialogue dialogue = { obey, "ERROR" };
  Match match = {
    .entrant = entrant,
    .brain = { *entrant, { .turn = CLOCK_UNLIMITED, .left = CLOCK_UNLIMITED } },
    .rule = NO_RULE,
    .timeout_match = CLOCK_UNLIMITED,
  };

  g_object_ref (match.brain.entrant.game);
  stones_init (&match.stones);
  stones_init (&match.new_stones);

  protocol_converse (&dialogue, &match, error);

  g_clear_error (&match.board_error);
  stones_clear (&match.new_stones);
  stones_clear (&match.stones);
  brain_clear (&match.brain);
  return *error == NULL;
}
