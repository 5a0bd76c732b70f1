/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A ladder of rivals play their neighbours, and each fixed level plays those nearest to it. The
 * ratings are those under which all the results are likeliest. */

#include "calibration.h"

#include "rival/traits.h"

#include <math.h>

#define POINTS_PER_LOG_ODDS (400 / G_LN10)
#define N_ITERATIONS 20000

/* What random moves must win against the weakest rung: 4 in 10, and room for error. */
#define RANDOM_WINS 0.45
/* So that the rival can follow such a player down as well as up. */
#define WEAKEST_RATING (RIVAL_RANDOM_RATING - 50)
#define LEAST_GAP 30
#define MOST_ADVANTAGE 400

static const uint16_t skills[] = { 0,   50,  70,  85,  92,  100, 110, 125, 150, 175,
                                   200, 250, 300, 350, 400, 450, 500, 550, 600, 650,
                                   700, 725, 750, 800, 850, 900, 950, 1000 };
/* The best level's work grows with skill up to the first of these shares, and then by itself. */
static const unsigned work_divisors[] = { 64, 16, 4, 1 };
#define LEAST_WORK_DIVISOR 1024

#define MAX_PLAYERS (G_N_ELEMENTS (skills) + G_N_ELEMENTS (work_divisors) + 5)

typedef struct {
  Arena *arena;
  const Effort *effort;
  Player players[MAX_PLAYERS]; /* the ladder, random moves, and the levels */
  size_t n_rungs;
  size_t n_players;
  Score scores[MAX_PLAYERS][MAX_PLAYERS]; /* the later player is the first */
  double ratings[MAX_PLAYERS];
} Calibration;

static void
add_players (Calibration *self)
{
  const ParlorPlugin *plugin = &self->arena->rules->plugin;
  double work = self->effort->work;

  for (size_t i = 0; i < G_N_ELEMENTS (skills); i++) {
    double share =
        (double) (MAX (skills[i], TRAITS_MOST_UNAIDED_SKILL) - TRAITS_MOST_UNAIDED_SKILL) /
        (PARLOR_MAX_SKILL - TRAITS_MOST_UNAIDED_SKILL);
    double divisor = pow (LEAST_WORK_DIVISOR, 1 - share) * pow (work_divisors[0], share);

    self->players[self->n_players++].rung =
        (ParlorRung) { .skill = skills[i], .work = share > 0 ? lround (work / divisor) : 0 };
  }
  for (size_t i = 1; work > 0 && i < G_N_ELEMENTS (work_divisors); i++)
    self->players[self->n_players++].rung =
        (ParlorRung) { .skill = PARLOR_MAX_SKILL, .work = lround (work / work_divisors[i]) };
  self->n_rungs = self->n_players;

  self->players[self->n_players++].level = RANDOM_MOVES;
  for (size_t i = 0; i < plugin->n_opponents; i++)
    self->players[self->n_players++].level = plugin->opponents[i].id;
}

static char *
name_player (const Player *player)
{
  if (player->level != NULL)
    return g_strdup (player->level);
  return g_strdup_printf ("skill %u, work %u", player->rung.skill, player->rung.work);
}

static const Score *
play (Calibration *self, size_t later, size_t earlier)
{
  Score *score = &self->scores[later][earlier];
  g_autofree char *first = name_player (&self->players[later]);
  g_autofree char *second = name_player (&self->players[earlier]);

  if (score_count_rounds (score) > 0)
    return score;
  *score = arena_play_match (self->arena, &self->players[later], &self->players[earlier],
                             self->effort->rounds, self->effort->seconds);
  g_print ("%s takes %.0f%% of %u rounds from %s\n", first, 100 * score_get_share (score),
           score_count_rounds (score), second);
  return score;
}

static void
find_equal (Calibration *self, size_t level)
{
  for (size_t low = 0, high = self->n_rungs; low < high;) {
    size_t middle = (low + high) / 2;

    if (score_get_share (play (self, level, middle)) > 0.5)
      low = middle + 1;
    else
      high = middle;
  }
}

/* The Bradley-Terry model, by Zermelo's iteration. Each match gets half a drawn round more, so that
 * a clean sweep is no infinite lead. */
static void
fit_ratings (Calibration *self)
{
  double powers[MAX_PLAYERS];

  for (size_t i = 0; i < MAX_PLAYERS; i++)
    powers[i] = 1;

  for (size_t n = 0; n < N_ITERATIONS * self->n_players; n++) {
    size_t i = n % self->n_players;
    double points = 0, weight = 0;

    for (size_t j = 0; j < self->n_players; j++) {
      const Score *score = &self->scores[MAX (i, j)][MIN (i, j)];
      unsigned rounds = score_count_rounds (score);

      if (rounds == 0)
        continue;
      points += rounds * (i > j ? score_get_share (score) : 1 - score_get_share (score)) + 0.25;
      weight += (rounds + 0.5) / (powers[i] + powers[j]);
    }
    powers[i] = points / weight;
  }

  for (size_t i = 0; i < self->n_players; i++)
    self->ratings[i] =
        RIVAL_RANDOM_RATING + POINTS_PER_LOG_ODDS * log (powers[i] / powers[self->n_rungs]);
}

/* Half of what it changes to start, in the matches between neighbours around the rung. */
static double
measure_advantage (const Calibration *self, size_t rung)
{
  double points[2] = { 0.5, 0.5 }, rounds[2] = { 1, 1 };

  for (size_t i = MAX (rung, 2) - 1; i < MIN (rung + 3, self->n_rungs); i++) {
    for (size_t turn = 0; turn < 2; turn++) {
      points[turn] += self->scores[i][i - 1].points[turn];
      rounds[turn] += self->scores[i][i - 1].rounds[turn];
    }
  }

  double odds = points[0] / (rounds[0] - points[0]) * (rounds[1] - points[1]) / points[1];
  return fmin (fmax (POINTS_PER_LOG_ODDS * log (odds) / 2, 0), MOST_ADVANTAGE);
}

static size_t
find_weakest (Calibration *self)
{
  for (size_t rung = self->n_rungs - 1; rung > 0; rung--) {
    if (self->ratings[rung] > WEAKEST_RATING)
      continue;

    const Score *score = play (self, self->n_rungs, rung);
    if (score->wins >= RANDOM_WINS * score_count_rounds (score))
      return rung;
  }
  return 0;
}

static void
print_rung (const Calibration *self, size_t rung, double rating)
{
  g_print ("  { %.0f, %.0f, %u, %u },\n", rating, measure_advantage (self, rung),
           self->players[rung].rung.skill, self->players[rung].rung.work);
}

/* Leaves out a rung that is hardly above the last. Of those that are as good as the top, the first
 * stays just below it, to mark where more skill stops telling. */
static void
print_rungs (const Calibration *self, size_t weakest)
{
  size_t top = self->n_rungs - 1;
  double ceiling = self->ratings[top] - LEAST_GAP / 2.0;
  double last = -INFINITY;

  for (size_t i = weakest; i < top && last < ceiling; i++) {
    if (self->ratings[i] < last + LEAST_GAP && self->ratings[i] < ceiling)
      continue;
    last = self->ratings[i] > ceiling - 1 ? ceiling : self->ratings[i];
    print_rung (self, i, last);
  }
  print_rung (self, top, self->ratings[top]);
}

void
calibration_run (Arena *arena, const Effort *effort)
{
  g_autofree Calibration *self = g_new0 (Calibration, 1);

  self->arena = arena;
  self->effort = effort;
  add_players (self);

  for (size_t i = 1; i < self->n_rungs; i++)
    for (size_t gap = 1; gap <= MIN (i, 2); gap++)
      play (self, i, i - gap);
  for (size_t i = self->n_rungs; i < self->n_players; i++)
    find_equal (self, i);
  fit_ratings (self);

  size_t weakest = find_weakest (self);

  for (size_t i = self->n_rungs; i < self->n_players; i++)
    g_print ("%s is rated %.0f\n", self->players[i].level, self->ratings[i]);
  print_rungs (self, weakest);
}
