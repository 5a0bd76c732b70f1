/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "traits.h"

#include "parlor-plugin.h"

#include <glib.h>

/* A change here outdates every game's scale. */
static const struct {
  unsigned skill;
  Traits traits;
} stages[] = {
  /* Where most rounds are drawn, random moves win often only if they are left room. */
  { 0, { .plies = 1, .attention = -6, .noise = 6, .shyness = 3, .cling = 12 } },
  { 100, { .plies = 1, .attention = -4, .noise = 10, .cling = 10 } },
  { 200, { .plies = 1.3, .attention = -1, .alertness = 3, .noise = 9, .pull = 3, .cling = 5 } },
  { 300, { .plies = 2, .attention = 1.2, .alertness = 5, .noise = 7, .pull = 3, .cling = 2.5 } },
  { 400, { .plies = 2.5, .attention = 3, .alertness = 4, .noise = 6, .pull = 2.5, .cling = 1 } },
  { 500, { .plies = 3.5, .attention = 4.5, .alertness = 3, .noise = 4.5, .pull = 1.5 } },
  { 600, { .plies = 4.7, .attention = 6.5, .alertness = 1, .noise = 3, .pull = 0.7 } },
  { TRAITS_MOST_UNAIDED_SKILL, { .plies = 6, .attention = 10, .noise = 2 } },
  { 750, { .plies = 6, .attention = 12, .noise = 2, .trust = 1.5 } },
  { 800, { .plies = 6, .attention = 14, .noise = 2, .trust = 4 } },
  { 900, { .plies = 6, .attention = 18, .noise = 2, .trust = 12 } },
  { 950, { .plies = 6, .attention = 20, .noise = 2, .trust = 24 } },
  { PARLOR_MAX_SKILL, { .plies = 6, .attention = 22, .noise = 2, .trust = 80 } },
};

static double
blend (double low, double high, double share)
{
  return low + (high - low) * share;
}

Traits
traits_at (unsigned skill)
{
  size_t next = 1;

  while (next + 1 < G_N_ELEMENTS (stages) && stages[next].skill < skill)
    next++;

  const Traits *low = &stages[next - 1].traits, *high = &stages[next].traits;
  double share =
      (double) (skill - stages[next - 1].skill) / (stages[next].skill - stages[next - 1].skill);

  return (Traits) {
    .plies = blend (low->plies, high->plies, share),
    .attention = blend (low->attention, high->attention, share),
    .alertness = blend (low->alertness, high->alertness, share),
    .noise = blend (low->noise, high->noise, share),
    .shyness = blend (low->shyness, high->shyness, share),
    .pull = blend (low->pull, high->pull, share),
    .cling = blend (low->cling, high->cling, share),
    .trust = blend (low->trust, high->trust, share),
  };
}
