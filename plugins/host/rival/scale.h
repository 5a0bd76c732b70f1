/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What a rating means in a game. It runs no plugin code, so the service may ask at any time. */

#pragma once

#include "rules.h"

/* No plugin has a level of this name, since description.c allows only four. */
#define RIVAL_LEVEL "rival"

/* In every game, so that one first strength suits a beginner in all of them. */
#define RIVAL_RANDOM_RATING 1000

typedef struct {
  unsigned weakest;
  unsigned strongest;
} RivalRange;

RivalRange rival_get_range (const Rules *rules);

/* A rating outside the range is taken as the nearer end of it. */
ParlorRung rival_get_rung (const Rules *rules, double rating);

/* How many points stronger a player of about this rating is in a round that it starts. */
unsigned rival_get_starter_advantage (const Rules *rules, double rating);
