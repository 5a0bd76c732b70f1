/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The laws about positions and moves. */

#include "laws.h"

#include "board.h"
#include "notation.h"

#include <string.h>

#define N_THREADS 3
#define LINE_CAPACITY 64

void
law_start (Check *check)
{
  const ParlorPlugin *plugin = check->plugin;
  Position position;

  rules_start (check->rules, &position);
  for (ParlorCell cell = 0; cell < check->rules->n_cells; cell++)
    check_that (check, plugin->owner (&position, cell) == PARLOR_NOBODY,
                "the board starts with a piece on %s",
                notation_name_cell (check->rules, cell).text);
  check_that (check, plugin->result (&position) == PARLOR_UNDECIDED,
              "the round is decided before the first move");
  check_that (check, plugin->to_move (&position) == PARLOR_FIRST,
              "to_move() must start with PARLOR_FIRST");
}

static void
visit_moves (Check *check, const Position *position)
{
  const Rules *rules = check->rules;
  unsigned n_moves = rules_count_moves (rules);
  unsigned result = check->plugin->result (position);
  MoveList legal;

  check_that (check, result <= PARLOR_DRAWN, "result() gives %u, which is no ParlorResult", result);

  rules_list_moves (rules, position, &legal);
  check_that (check, legal.length <= n_moves, "legal_moves() gives %zu moves, and the game has %u",
              legal.length, n_moves);
  check_that (check, result == PARLOR_UNDECIDED || legal.length == 0,
              "legal_moves() gives moves though the round is decided");
  check_that (check, result != PARLOR_UNDECIDED || legal.length > 0,
              "there is no legal move, yet result() is PARLOR_UNDECIDED");

  for (size_t i = 0; i < legal.length; i++) {
    ParlorMove move = legal.moves[i];

    check_that (check, move < n_moves, "legal_moves() gives %u, and moves run from 0 to %u", move,
                n_moves - 1);
    check_that (check, i == 0 || legal.moves[i - 1] < move,
                "legal_moves() must give each move once, in rising order");
    check_that (check,
                check->plugin->owner (position, board_landing_cell (rules, position, move)) ==
                    PARLOR_NOBODY,
                "legal_moves() gives %s, which has no room", notation_name_move (rules, move).text);
  }
}

void
law_moves (Check *check)
{
  check_walk (check, visit_moves);
}

static void
visit_play (Check *check, const Position *position)
{
  const Rules *rules = check->rules;
  const ParlorPlugin *plugin = check->plugin;
  Position next = *position;

  if (rules_is_over (rules, position))
    return;

  ParlorSide side = check->trace->moves.length % 2 == 0 ? PARLOR_FIRST : PARLOR_SECOND;
  ParlorMove move = check_pick_move (rules, position, &check->random);
  ParlorCell landing = board_landing_cell (rules, position, move);

  check_that (check, plugin->to_move (position) == side, "the sides must move in turn");

  plugin->play (&next, move);
  check_that (check, plugin->owner (&next, landing) == side,
              "playing %s does not put the mover's piece on %s",
              notation_name_move (rules, move).text, notation_name_cell (rules, landing).text);
  for (ParlorCell cell = 0; cell < rules->n_cells; cell++)
    check_that (check,
                cell == landing || plugin->owner (&next, cell) == plugin->owner (position, cell),
                "playing %s also changes %s", notation_name_move (rules, move).text,
                notation_name_cell (rules, cell).text);
}

void
law_play (Check *check)
{
  check_walk (check, visit_play);
}

/* Sums up all that the rules say of a position. */
static uint64_t
digest_position (const Rules *rules, const Position *position)
{
  uint64_t digest = rules->plugin.result (position);
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  for (size_t i = 0; i < legal.length; i++)
    digest = random_mix (digest + legal.moves[i] + 1);
  for (ParlorCell cell = 0; cell < rules->n_cells; cell++)
    digest = random_mix (digest + rules->plugin.owner (position, cell) + 1);
  return digest + (legal.length > 0 ? rules->plugin.to_move (position) : 0);
}

static void
visit_copies (Check *check, const Position *position)
{
  const MoveList *moves = &check->trace->moves;
  size_t size = check->plugin->position_size;
  uint64_t digest = digest_position (check->rules, position);
  Position copy;

  /* A different round in between shows up whatever the plugin remembers outside the position. */
  rules_start (check->rules, &copy);
  check->plugin->play (&copy, check_pick_move (check->rules, &copy, &check->random));
  check_that (check, digest_position (check->rules, position) == digest,
              "a move in another position changed this one: keep all state in the position");

  memset (&copy, GUARD_BYTE, sizeof copy);
  memset (&copy, 0, size);
  if (check->plugin->start != NULL)
    check->plugin->start (&copy);
  for (size_t i = 0; i < moves->length; i++)
    check->plugin->play (&copy, moves->moves[i]);
  check_that (check, check_is_guarded (copy.bytes + size, sizeof copy - size),
              "the rules write past the %zu bytes of position_size", size);
  check_that (check, memcmp (&copy, position, size) == 0,
              "the same moves gave different bytes: a position must hold no pointer and nothing "
              "uninitialized, and only play() may change it");
  check_that (check, digest_position (check->rules, &copy) == digest,
              "the rules read past the %zu bytes of position_size", size);
}

void
law_copies (Check *check)
{
  check_walk (check, visit_copies);
}

typedef struct {
  const Check *check;
  uint64_t digest;
} Player;

static gpointer
digest_rounds (gpointer data)
{
  Player *player = data;
  const Rules *rules = player->check->rules;
  Random random = player->check->random;

  for (unsigned round = 0; round < player->check->rounds; round++) {
    Position position;

    rules_start (rules, &position);
    for (unsigned ply = 0; ply < rules->n_cells && !rules_is_over (rules, &position); ply++) {
      rules->plugin.play (&position, check_pick_move (rules, &position, &random));
      player->digest = random_mix (player->digest + digest_position (rules, &position));
    }
  }
  return NULL;
}

void
law_threads (Check *check)
{
  Player alone = { check };
  Player players[N_THREADS];
  GThread *threads[N_THREADS];

  /* The rounds can't be timed one by one, and the laws before this one found no endless loop. */
  check_set_patience (check, 0);

  /* The threads go first, to meet in whatever the plugin sets up on first use. */
  for (size_t i = 0; i < N_THREADS; i++) {
    players[i] = alone;
    threads[i] = g_thread_new ("rounds", digest_rounds, &players[i]);
  }
  for (size_t i = 0; i < N_THREADS; i++)
    g_thread_join (threads[i]);

  digest_rounds (&alone);
  for (size_t i = 0; i < N_THREADS; i++)
    check_that (check, players[i].digest == alone.digest,
                "the same rounds went differently on several threads at once");
}

static void
check_line (Check *check, const Position *position, const ParlorLine *line)
{
  check_that (check, line->length >= 1 && line->length <= PARLOR_MAX_SIDE_LENGTH,
              "winning_lines() gives a line of %u cells", line->length);

  for (size_t i = 0; i < line->length; i++) {
    check_that (check, line->cells[i] < check->rules->n_cells,
                "winning_lines() gives cell %u, which is off the board", line->cells[i]);
    check_that (check, check->plugin->owner (position, line->cells[i]) != PARLOR_NOBODY,
                "winning_lines() gives %s, which is empty",
                notation_name_cell (check->rules, line->cells[i]).text);
  }
}

static void
visit_lines (Check *check, const Position *position)
{
  ParlorResult result = check->plugin->result (position);
  ParlorLine lines[LINE_CAPACITY];
  size_t n_lines;

  if (result != PARLOR_FIRST_WON && result != PARLOR_SECOND_WON)
    return;

  for (size_t capacity = 0; capacity <= 1; capacity++) {
    memset (lines, GUARD_BYTE, sizeof lines);
    n_lines = check->plugin->winning_lines (position, lines, capacity);
    check_that (check, n_lines <= capacity && check_is_guarded (&lines[capacity], sizeof *lines),
                "winning_lines() goes past a capacity of %zu", capacity);
  }

  memset (lines, 0, sizeof lines);
  n_lines = check->plugin->winning_lines (position, lines, LINE_CAPACITY);
  for (size_t i = 0; i < MIN (n_lines, LINE_CAPACITY); i++)
    check_line (check, position, &lines[i]);
}

void
law_lines (Check *check)
{
  if (check->plugin->winning_lines != NULL)
    check_walk (check, visit_lines);
  else
    check_skip (check, "winning_lines()");
}

static void
visit_blocks (Check *check, const Position *position)
{
  Position next = *position;

  if (!rules_is_over (check->rules, position))
    check->plugin->play (&next, check_pick_move (check->rules, position, &check->random));

  for (unsigned block = 0; block < check->rules->n_blocks; block++) {
    unsigned result = check->plugin->block_result (position, block);

    check_that (check, result <= PARLOR_DRAWN, "block_result() gives %u, which is no ParlorResult",
                result);
    check_that (check,
                result == PARLOR_UNDECIDED || check->plugin->block_result (&next, block) == result,
                "block %u is decided, and the next move changes its result", block);
  }
}

void
law_blocks (Check *check)
{
  if (check->plugin->block_result == NULL) {
    check_skip (check, "block_result()");
    return;
  }

  check_that (check, check->rules->n_blocks > 0,
              "block_result() needs block_columns and block_rows");
  check_walk (check, visit_blocks);
}
