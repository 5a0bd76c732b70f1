/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Speaks the Gomocup protocol on standard input and output, for matches during development. */

#include <stdio.h>

#include "engine/embedded.h"
#include "engine/engine.h"
#include "tool.h"

#define RULE_RENJU 4
#define RULE_EXACT_FIVE 1
/* Milliseconds kept back from each move, and the share of a match's clock that one may take. */
#define RESERVE 30
#define MOVES_TO_GO 20

typedef struct {
  ParlorRequest request; /* first, so that its callbacks find the rest */
  int64_t deadline;
  Engine *engine;
  int64_t rule;
  int64_t timeout_turn;
  int64_t timeout_match;
  int64_t time_left;
  int64_t max_node;
  int64_t thread_num;
  GArray *stones[2]; /* of Points: the engine's own, and the other side's */
  bool is_reading_board;
} Brain;

static bool
is_late (const ParlorRequest *request)
{
  const Brain *brain = (const Brain *) request;

  return brain->max_node == 0 && g_get_monotonic_time () >= brain->deadline;
}

static bool
find_stone (const GArray *stones, Point point, unsigned *index)
{
  for (*index = 0; *index < stones->len; (*index)++) {
    if (g_array_index (stones, Point, *index) == point)
      return true;
  }
  return false;
}

/* Reads "x,y" or "x,y,owner". Returns NO_POINT if the text is neither. */
static Point
parse_point (const char *text, int64_t *owner)
{
  g_auto (GStrv) fields = g_strsplit (text, ",", -1);
  int64_t numbers[3] = { 0 };

  if (g_strv_length (fields) != (owner != NULL ? 3 : 2))
    return NO_POINT;
  for (int i = 0; fields[i] != NULL; i++) {
    if (!g_ascii_string_to_signed (g_strstrip (fields[i]), 10, 0, BOARD_SIZE - 1, &numbers[i],
                                   NULL))
      return NO_POINT;
  }
  if (owner != NULL)
    *owner = numbers[2];
  return point_at ((int) numbers[0], (int) numbers[1]);
}

static bool
add_stone (Brain *brain, Point point, int64_t owner)
{
  unsigned index;

  if (point == NO_POINT || owner < 1 || owner > 2 || find_stone (brain->stones[0], point, &index) ||
      find_stone (brain->stones[1], point, &index)) {
    puts ("ERROR that is no empty point of the board");
    return false;
  }
  g_array_append_val (brain->stones[owner - 1], point);
  return true;
}

static void
take_back (Brain *brain, Point point)
{
  unsigned index;

  for (int side = 0; side < 2; side++) {
    if (find_stone (brain->stones[side], point, &index)) {
      g_array_remove_index (brain->stones[side], index);
      puts ("OK");
      return;
    }
  }
  puts ("ERROR there is no such stone");
}

/* Returns why the engine cannot move, or NULL. */
static const char *
set_up (const Brain *brain, Board *board)
{
  unsigned n_own = brain->stones[0]->len, n_other = brain->stones[1]->len;

  if (brain->rule != 0 && (brain->rule & ~RULE_EXACT_FIVE) != RULE_RENJU)
    return "the rule must be 0, freestyle, or 4, renju";
  if (n_other != n_own && n_other != n_own + 1)
    return "the sides have not moved in turn";

  *board = board_new (brain->rule == 0 ? RULES_GOMOKU : RULES_RENJU);
  for (unsigned ply = 0; ply < n_own + n_other && board->result == PARLOR_UNDECIDED; ply++)
    board_play (board, g_array_index (brain->stones[(n_own + n_other - ply) % 2], Point, ply / 2));
  return board->result == PARLOR_UNDECIDED ? NULL : "the round is over";
}

static void
move (Brain *brain)
{
  int64_t start = g_get_monotonic_time (), time = brain->timeout_turn;
  Board board;
  const char *fault = set_up (brain, &board);
  const Search *search;
  Choice choice;

  if (fault != NULL) {
    printf ("ERROR %s\n", fault);
    return;
  }

  if (brain->timeout_match != 0)
    time = MIN (time, MIN (brain->time_left, brain->timeout_match) / MOVES_TO_GO);
  brain->deadline = start + (time - RESERVE) * G_TIME_SPAN_MILLISECOND;
  brain->request.time_limit = MAX (time, 1);
  brain->request.work_limit = brain->max_node;
  brain->request.threads = MAX (brain->thread_num, 1);
  search = engine_begin (brain->engine, &board, budget_new (&brain->request, BUDGET_UNLIMITED), 0);
  choice = engine_think (brain->engine);

  add_stone (brain, choice.move, 1);
  printf ("MESSAGE depth %d score %d nodes %" G_GUINT64_FORMAT "\n%d,%d\n", choice.depth / PLY,
          choice.score, search->budget.work, point_column (choice.move), point_row (choice.move));
}

static void
take_info (Brain *brain, const char *text)
{
  const struct {
    const char *key;
    int64_t *value;
  } settings[] = {
    { "rule", &brain->rule },
    { "timeout_turn", &brain->timeout_turn },
    { "timeout_match", &brain->timeout_match },
    { "time_left", &brain->time_left },
    { "max_node", &brain->max_node },
    { "thread_num", &brain->thread_num },
  };
  g_auto (GStrv) words = g_strsplit (text, " ", 2);

  /* The protocol has no answer to INFO, not even to a wrong one. */
  for (size_t i = 0; i < G_N_ELEMENTS (settings) && g_strv_length (words) == 2; i++) {
    if (g_ascii_strcasecmp (words[0], settings[i].key) == 0)
      *settings[i].value = CLAMP (g_ascii_strtoll (words[1], NULL, 10), 0, INT32_MAX);
  }
}

static void
clear (Brain *brain)
{
  g_array_set_size (brain->stones[0], 0);
  g_array_set_size (brain->stones[1], 0);
}

static void
obey (Brain *brain, const char *command, const char *argument)
{
  if (g_str_equal (command, "START") && g_ascii_strtoll (argument, NULL, 10) != BOARD_SIZE) {
    puts ("ERROR the board must be 15 by 15");
  } else if (g_str_equal (command, "START") || g_str_equal (command, "RESTART")) {
    clear (brain);
    puts ("OK");
  } else if (g_str_equal (command, "BOARD")) {
    clear (brain);
    brain->is_reading_board = true;
  } else if (g_str_equal (command, "BEGIN") || g_str_equal (command, "DONE")) {
    brain->is_reading_board = false;
    move (brain);
  } else if (g_str_equal (command, "TURN")) {
    if (add_stone (brain, parse_point (argument, NULL), 2))
      move (brain);
  } else if (g_str_equal (command, "TAKEBACK")) {
    take_back (brain, parse_point (argument, NULL));
  } else if (g_str_equal (command, "INFO")) {
    take_info (brain, argument);
  } else if (g_str_equal (command, "ABOUT")) {
    puts ("name=\"Parlor\", version=\"" PACKAGE_VERSION "\"");
  } else {
    puts ("UNKNOWN command");
  }
}

/* Returns false at the end. */
static bool
take_line (Brain *brain, char *line)
{
  g_autofree char *command = g_ascii_strup (line, (ssize_t) strcspn (line, " "));

  if (g_str_equal (command, "END"))
    return false;

  if (brain->is_reading_board && g_ascii_isdigit (line[0])) {
    int64_t owner = 0;
    Point point = parse_point (line, &owner);

    add_stone (brain, point, owner);
  } else if (line[0] != '\0') {
    obey (brain, command, g_strchug (line + strlen (command)));
  }
  return fflush (stdout) == 0;
}

static void
converse (const uint8_t *weights)
{
  g_autoptr (Engine) engine = engine_new (weights);
  g_autoptr (GArray) own = g_array_new (false, false, sizeof (Point));
  g_autoptr (GArray) other = g_array_new (false, false, sizeof (Point));
  Brain brain = { { sizeof (ParlorRequest), .should_stop = is_late },
                  .engine = engine,
                  .timeout_turn = 1000,
                  .time_left = INT32_MAX,
                  .stones = { own, other } };
  char *line = NULL;
  size_t size = 0;

  while (getline (&line, &size, stdin) >= 0 && take_line (&brain, g_strstrip (line)))
    continue;
  free (line);
}

int
main (int argc, char **argv)
{
  g_autoptr (GError) error = NULL;
  g_autofree uint8_t *weights = NULL;

  if (argc > 2 || (argc == 2 && argv[1][0] == '-'))
    tool_refuse (&error, "usage", "gomoku-gomocup [WEIGHTS]");
  else if (argc == 2)
    weights = tool_read_weights (argv[1], &error);
  if (error != NULL) {
    g_printerr ("gomoku-gomocup: %s\n", error->message);
    return EXIT_FAILURE;
  }

  converse (weights != NULL ? weights : embedded_weights ());
  return EXIT_SUCCESS;
}
