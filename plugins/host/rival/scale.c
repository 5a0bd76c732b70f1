/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "scale.h"

#include <math.h>

/* For a game without a scale of its own: about the middle of those that were measured. */
static const ParlorRung typical_rungs[] = {
  { 700, 30, 70 },
  { 850, 30, 85 },
  { 1020, 40, 100 },
  { 1100, 40, 150 },
  { 1550, 40, 300 },
  { 1720, 40, 400 },
  { 1870, 50, 500 },
  { 2080, 50, 600 },
  { 2200, 60, 700 },
  { 2430, 80, 850 },
  { 2700, 80, PARLOR_MAX_SKILL },
};

typedef struct {
  const ParlorRung *lowest;
  const ParlorRung *highest;
} Scale;

static Scale
get_scale (const Rules *rules)
{
  const ParlorPlugin *plugin = &rules->plugin;

  if (plugin->n_rungs == 0)
    return (Scale) { typical_rungs, &typical_rungs[G_N_ELEMENTS (typical_rungs) - 1] };
  return (Scale) { plugin->rungs, &plugin->rungs[plugin->n_rungs - 1] };
}

RivalRange
rival_get_range (const Rules *rules)
{
  Scale scale = get_scale (rules);

  return (RivalRange) { scale.lowest->rating, scale.highest->rating };
}

static uint16_t
blend (double low, double high, double share)
{
  return (uint16_t) lround (low + (high - low) * share);
}

/* Each doubling of work adds about as much strength as the last. A level's own budget is no number
 * to head for. */
static uint32_t
blend_work (uint32_t low, uint32_t high, double share)
{
  if (low == 0 || high == 0)
    return low != 0 ? low : high;
  return (uint32_t) llround (low * pow ((double) high / low, share));
}

ParlorRung
rival_get_rung (const Rules *rules, double rating)
{
  Scale scale = get_scale (rules);
  const ParlorRung *low = scale.lowest;

  while (low < scale.highest && low[1].rating <= rating)
    low++;
  if (low == scale.highest || rating <= low->rating)
    return *low;

  const ParlorRung *high = low + 1;
  double share = (rating - low->rating) / (high->rating - low->rating);

  return (ParlorRung) {
    .rating = blend (low->rating, high->rating, share),
    .starter_advantage = blend (low->starter_advantage, high->starter_advantage, share),
    .skill = blend (low->skill, high->skill, share),
    .work = blend_work (low->work, high->work, share),
  };
}

unsigned
rival_get_starter_advantage (const Rules *rules, double rating)
{
  return rival_get_rung (rules, rating).starter_advantage;
}
