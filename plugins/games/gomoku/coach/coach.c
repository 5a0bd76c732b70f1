/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "coach.h"

#include <glib.h>

#include "chain.h"
#include "marks.h"
#include "reasons.h"

/* Two threes that cross at the new stone. Every other foul takes more. */
#define FEWEST_STONES_BEFORE_FOUL 4

/* A move, and the remarks that are being made about it. */
typedef struct {
  Remarks *remarks;
  Stone stone;
  const Lines *before;
  Lines after;
  PointList threats; /* where it lets its side make five */
} Move;

/* Numbers the moves of both sides. The stone gives the winner's colour. */
static void
add_chain (Remarks *remarks, const Reason *reason, Stone stone, const Chain *chain)
{
  for (int ply = 0; ply < 2 * chain->n_fours - 1 && remarks->length < remarks->capacity; ply++) {
    if (ply == 0)
      marks_add_point (remarks, reason, stone_at (stone, chain->moves[0]));
    else
      remarks_extend (remarks, "target", colour_to_side (stone.colour ^ (ply % 2)),
                      one_cell (point_to_cell (chain->moves[ply])));
    if (chain->n_fours > 1) {
      ParlorRemark *last = &remarks->items[remarks->length - 1];

      g_snprintf (last->label, sizeof last->label, "%d", ply + 1);
    }
  }
}

static bool
is_playable (Stone stone, const Lines *lines)
{
  return lines_is_empty (lines, stone.point) && stone_find_foul (stone, lines) == FOUL_NONE;
}

static void
add_missed_win (const Move *move, const Chain *own_chain)
{
  PointList fives = chain_list_fives (move->before, move->stone.rules, move->stone.colour);
  Chain missed;

  if (fives.length > 0) {
    marks_add_five (move->remarks, &reason_missed_win, stone_at (move->stone, fives.points[0]),
                    move->before);
    return;
  }
  if (own_chain->n_fours > 0 || own_chain->is_cut_short)
    return;

  missed = chain_find (stone_at (move->stone, NO_POINT), move->before);
  add_chain (move->remarks, missed.n_fours == 1 ? &reason_missed_open_four : &reason_missed_chain,
             move->stone, &missed);
}

/* Returns whether the move is sure to allow neither a five nor a chain. */
static bool
add_allowed_win (const Move *move)
{
  Stone other = stone_opposing (move->stone, NO_POINT);
  PointList fives = chain_list_fives (&move->after, other.rules, other.colour);
  Chain chain;

  if (fives.length > 0) {
    marks_add_five (move->remarks, &reason_allows_win, stone_at (other, fives.points[0]),
                    &move->after);
    return false;
  }

  chain = chain_find (other, &move->after);
  add_chain (move->remarks, chain.n_fours == 1 ? &reason_allows_open_four : &reason_allows_chain,
             other, &chain);
  return chain.n_fours == 0 && !chain.is_cut_short;
}

static void
add_four (const Move *move, const Chain *chain)
{
  const uint8_t *threats = move->threats.points;

  if (move->threats.length > 1)
    remarks_add (move->remarks, &reason_open_four, colour_to_side (move->stone.colour),
                 (ParlorLine) { 2, { point_to_cell (threats[0]), point_to_cell (threats[1]) } });
  else if (chain->n_fours > 1)
    add_chain (move->remarks, &reason_chain, move->stone, chain);
  else
    marks_add_five (move->remarks, chain->n_fours == 1 ? &reason_forbidden_block : &reason_four,
                    stone_at (move->stone, threats[0]), &move->after);
}

static bool
add_threes (const Move *move)
{
  int n_threes = stone_count_threes (move->stone, move->before);

  if (n_threes == 0)
    return false;

  marks_add_point (move->remarks, n_threes > 1 ? &reason_double_three : &reason_open_three,
                   move->stone);
  marks_draw_threes (move->remarks, move->stone, move->before);
  return true;
}

static void
add_two (const Move *move)
{
  for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
    unsigned own_place = 1U << point_place (move->stone.point, direction);

    for (unsigned gaps = lines_gaps (&move->after, move->stone.point, direction); gaps != 0;
         gaps &= gaps - 1) {
      Stone next = stone_at (move->stone,
                             point_on_line (move->stone.point, direction, __builtin_ctz (gaps)));

      if ((stone_three_places (next, &move->after, direction) & own_place) != 0 &&
          is_playable (next, &move->after)) {
        marks_add_point (move->remarks, &reason_open_two, next);
        return;
      }
    }
  }
}

/* For a move that makes no four. */
static void
add_quiet_merits (const Move *move, bool is_safe, bool is_block)
{
  Stone other = stone_opposing (move->stone, move->stone.point);
  Chain stopped = { 0 }, threatened;

  if (is_safe && !is_block)
    stopped = chain_find (stone_at (other, NO_POINT), move->before);
  if (stopped.n_fours > 0)
    marks_add_point (move->remarks,
                     stopped.n_fours == 1 ? &reason_stops_open_four : &reason_stops_chain,
                     stone_at (other, stopped.moves[0]));

  if (!add_threes (move)) {
    threatened = chain_find (stone_at (move->stone, NO_POINT), &move->after);
    add_chain (move->remarks, &reason_threatens_chain, move->stone, &threatened);
    if (threatened.n_fours == 0)
      add_two (move);
  }
  if (stone_count_threes (other, move->before) > 0 && is_playable (other, move->before))
    marks_add_point (move->remarks, &reason_spoils_two, other);
}

size_t
coach_explain (const void *position, ParlorMove cell, ParlorRemark *items, size_t capacity)
{
  const Board *board = position;
  Remarks remarks = marks_begin (items, capacity);
  Stone stone = board_stone (board, board_mover (board), point_from_cell (cell));
  Stone other = stone_opposing (stone, stone.point);
  Move move = { &remarks, stone, &board->lines, board->lines,
                chain_list_fives_after (stone, &board->lines) };
  bool is_block = stone_makes_five (other, move.before), is_safe, is_faulty;
  Chain chain;

  if (stone_makes_five (stone, move.before)) {
    marks_add_five (&remarks, &reason_win, stone, move.before);
    return remarks.length;
  }

  lines_toggle (&move.after, stone.colour, stone.point);
  chain = chain_find (stone, move.before);
  add_missed_win (&move, &chain);
  is_safe = add_allowed_win (&move);
  is_faulty = remarks.length > 0;

  if (is_block)
    marks_add_five (&remarks, &reason_block, other, move.before);
  if (!is_faulty && move.threats.length > 0)
    add_four (&move, &chain);
  else if (!is_faulty)
    add_quiet_merits (&move, is_safe, is_block);
  return remarks.length;
}

static void
show_fouls (Remarks *remarks, Stone stone, const Lines *lines)
{
  static const Reason *const signs[] = {
    [FOUL_DOUBLE_THREE] = &sign_double_three,
    [FOUL_DOUBLE_FOUR] = &sign_double_four,
    [FOUL_OVERLINE] = &sign_overline,
  };

  for (int cell = 0; cell < N_CELLS; cell++) {
    stone.point = point_from_cell (cell);
    if (lines_is_empty (lines, stone.point) && !is_playable (stone, lines))
      marks_add_point (remarks, signs[stone_find_foul (stone, lines)], stone);
  }
}

size_t
coach_forbidden (const void *position, ParlorRemark *items, size_t capacity)
{
  const Board *board = position;
  Remarks remarks = marks_begin (items, capacity);

  if (board->plies / 2 >= FEWEST_STONES_BEFORE_FOUL)
    show_fouls (&remarks, board_stone (board, board_mover (board), NO_POINT), &board->lines);
  return remarks.length;
}

static void
show_fives (Remarks *remarks, Stone stone, const Lines *lines)
{
  PointList fives = chain_list_fives (lines, stone.rules, stone.colour);

  for (int i = 0; i < fives.length; i++)
    marks_add_five (remarks, &sign_five, stone_at (stone, fives.points[i]), lines);
}

static void
show_threes (Remarks *remarks, Stone stone, const Lines *lines)
{
  for (int cell = 0; cell < N_CELLS; cell++) {
    Lines without = *lines;

    stone.point = point_from_cell (cell);
    if (!lines_has (lines, stone.colour, stone.point))
      continue;

    /* Each is shown once, for its first stone. */
    lines_toggle (&without, stone.colour, stone.point);
    for (Direction direction = 0; direction < N_DIRECTIONS; direction++) {
      unsigned three = stone_three_places (stone, &without, direction);

      if (three != 0 && __builtin_ctz (three) == point_place (stone.point, direction))
        remarks_add (remarks, &sign_open_three, colour_to_side (stone.colour),
                     cells_on_line (stone.point, direction, three));
    }
  }
}

static void
show_chain (Remarks *remarks, Stone stone, const Lines *lines)
{
  Chain chain;

  if (chain_list_fives (lines, stone.rules, stone.colour).length > 0)
    return;

  chain = chain_find (stone, lines);
  add_chain (remarks, chain.n_fours == 1 ? &sign_open_four : &sign_chain, stone, &chain);
}

size_t
coach_overlay (const void *position, ParlorRemark *items, size_t capacity)
{
  static void (*const shows[]) (Remarks *, Stone, const Lines *) = {
    show_fives,
    show_fouls,
    show_threes,
    show_chain,
  };
  const Board *board = position;
  Remarks remarks = marks_begin (items, capacity);

  for (size_t i = 0; i < G_N_ELEMENTS (shows) && board->result == PARLOR_UNDECIDED; i++) {
    shows[i](&remarks, board_stone (board, board_mover (board), NO_POINT), &board->lines);
    shows[i](&remarks, board_stone (board, !board_mover (board), NO_POINT), &board->lines);
  }
  return remarks.length;
}
