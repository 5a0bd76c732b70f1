/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "arena.h"

#include <time.h>

double
get_processor_time (void)
{
  return (double) clock () / CLOCKS_PER_SEC;
}

Arena *
arena_new (const ParlorPlugin *plugin)
{
  Arena *arena = g_new0 (Arena, 1);

  arena->rules = rules_new (plugin, NULL);
  for (size_t i = 0; i < G_N_ELEMENTS (arena->engines); i++)
    arena->engines[i] = engine_new (arena->rules);
  arena->rival = rival_new (arena->rules, arena->engines[1]);
  return arena;
}

Arena *
arena_load (const char *path, const char *id)
{
  g_autoptr (GPtrArray) games = rules_load (path, NULL);
  g_auto (GStrv) words = g_strsplit (id, "+", 2);

  for (unsigned i = 0; games != NULL && i < games->len; i++) {
    ParlorPlugin plugin = ((Rules *) games->pdata[i])->plugin;

    if (words[1] != NULL)
      plugin.size = offsetof (ParlorPlugin, score);
    if (g_str_equal (plugin.id, words[0]))
      return arena_new (&plugin);
  }
  g_error ("%s has no game %s", path, id);
}

void
arena_free (Arena *arena)
{
  rival_free (arena->rival);
  for (size_t i = 0; i < G_N_ELEMENTS (arena->engines); i++)
    engine_free (arena->engines[i]);
  rules_free (arena->rules);
  g_free (arena);
}

Player
arena_get_rival (const Arena *arena, unsigned rating)
{
  return (Player) { NULL, rival_get_rung (arena->rules, rating) };
}

static ParlorMove
choose (Arena *arena, const Player *player, const Position *position)
{
  Request request;
  MoveList legal;

  request_init (&request, random_next (&arena->random));
  if (player->level == NULL) {
    double start = get_processor_time ();
    ParlorMove move = rival_choose_at (arena->rival, arena->round.moves, arena->round.length,
                                       &player->rung, &request);
    double seconds = get_processor_time () - start;

    arena->slowest_answer = MAX (arena->slowest_answer, seconds);
    return move;
  }
  if (!g_str_equal (player->level, RANDOM_MOVES))
    return engine_choose (arena->engines[0], position, player->level, &request);

  rules_list_moves (arena->rules, position, &legal);
  return legal.moves[random_below (&arena->random, legal.length)];
}

double
arena_play_round (Arena *arena, const Player *first, const Player *second, bool first_starts)
{
  const Rules *rules = arena->rules;
  ParlorSide side = first_starts ? PARLOR_FIRST : PARLOR_SECOND;
  Position position;

  arena->round.length = 0;
  rules_start (rules, &position);
  while (!rules_is_over (rules, &position)) {
    ParlorMove move =
        choose (arena, rules->plugin.to_move (&position) == side ? first : second, &position);

    g_assert_true (rules_is_legal (rules, &position, move));
    rules->plugin.play (&position, move);
    arena->round.moves[arena->round.length++] = move;
  }

  ParlorResult result = rules->plugin.result (&position);
  return result == PARLOR_DRAWN ? 0.5 : result == (ParlorResult) side;
}

Score
arena_play_match (
    Arena *arena, const Player *first, const Player *second, unsigned rounds, double seconds)
{
  double end = get_processor_time () + seconds;
  Score score = { 0 };

  for (unsigned i = 0; i < rounds; i++) {
    double points = arena_play_round (arena, first, second, i % 2 == 0);

    score.rounds[i % 2]++;
    score.points[i % 2] += points;
    score.wins += points == 1;
    if (i % 2 == 1 && seconds > 0 && get_processor_time () >= end)
      break;
  }
  return score;
}

unsigned
score_count_rounds (const Score *score)
{
  return score->rounds[0] + score->rounds[1];
}

double
score_get_share (const Score *score)
{
  return (score->points[0] + score->points[1]) / score_count_rounds (score);
}
