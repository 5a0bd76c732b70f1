/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a law works with: random rounds, a watchdog, and a way to fail. */

#include "check.h"

#include <stdlib.h>
#include <sys/time.h>
#include <unistd.h>

#define USUAL_PATIENCE 20000
/* For a plugin that waits for ever without using the processor. */
#define WALL_CLOCK_PATIENCE_SECONDS 300
#define ROUNDS_PER_SAMPLE 20
#define ENDGAME_PLIES 6
#define MOST_CELLS_WALKED_WHOLE 81

void
check_fail (Check *check, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_vsnprintf (check->trace->fault, sizeof check->trace->fault, format, arguments);
  va_end (arguments);
  _exit (EXIT_FAILURE);
}

void
check_set_patience (Check *check, unsigned milliseconds)
{
  struct itimerval timer = { .it_value = { milliseconds / 1000, milliseconds % 1000 * 1000L } };

  check->trace->patience = milliseconds;
  setitimer (ITIMER_PROF, &timer, NULL);
  alarm (WALL_CLOCK_PATIENCE_SECONDS);
}

void
check_begin (Check *check, const char *activity)
{
  g_strlcpy (check->trace->activity, activity, sizeof check->trace->activity);
  check_set_patience (check, USUAL_PATIENCE);
}

ParlorMove
check_pick_move (const Rules *rules, const Position *position, Random *random)
{
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  return legal.moves[random_below (random, legal.length)];
}

static void
walk_round (Check *check, CheckVisitor visit, unsigned odds)
{
  MoveList *moves = &check->trace->moves;
  Position position;

  check_begin (check, "");
  check->trace->is_in_round = true;
  moves->length = 0;
  rules_start (check->rules, &position);

  for (;;) {
    if (visit != NULL && (odds == 1 || random_below (&check->random, odds) == 0))
      visit (check, &position);
    if (rules_is_over (check->rules, &position))
      return;

    check_that (check, moves->length < check->rules->n_cells,
                "the round goes on after as many moves as there are cells");
    moves->moves[moves->length] = check_pick_move (check->rules, &position, &check->random);
    check->plugin->play (&position, moves->moves[moves->length++]);
  }
}

void
check_walk (Check *check, CheckVisitor visit)
{
  for (unsigned round = 0; round < check->rounds; round++)
    walk_round (check, visit, 1);
}

/* A larger board has longer rounds, each with more moves that have more answers. */
void
check_walk_thinly (Check *check, CheckVisitor visit)
{
  double size = (double) check->rules->n_cells / MOST_CELLS_WALKED_WHOLE;

  for (unsigned round = 0; round < check->rounds; round++)
    walk_round (check, visit, MAX ((unsigned) (size * size * size), 1));
}

void
check_sample (Check *check, CheckVisitor visit)
{
  MoveList *moves = &check->trace->moves;

  for (unsigned i = 0; i * ROUNDS_PER_SAMPLE < check->rounds; i++) {
    Position position;
    size_t reach;

    walk_round (check, NULL, 1);
    reach = i % 2 == 0 ? MIN (moves->length, ENDGAME_PLIES) : moves->length;
    moves->length -= 1 + random_below (&check->random, reach);
    rules_replay (check->rules, moves->moves, moves->length, &position);
    visit (check, &position);
  }
}

static bool
is_filled_with (const unsigned char *bytes, size_t size, unsigned char value)
{
  for (size_t i = 0; i < size; i++)
    if (bytes[i] != value)
      return false;
  return true;
}

bool
check_is_guarded (const void *memory, size_t size)
{
  return is_filled_with (memory, size, GUARD_BYTE);
}

bool
check_is_zero (const void *memory, size_t size)
{
  return is_filled_with (memory, size, 0);
}

void
check_skip (Check *check, const char *lack)
{
  g_strlcpy (check->trace->lack, lack, sizeof check->trace->lack);
}
