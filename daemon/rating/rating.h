/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A person's rating in Parlor: where it starts, how a result moves it, and what it asks of the next
 * opponent. These are pure functions. */

#pragma once

#include "rating/glicko.h"

#include <stdbool.h>

#define RATING_NEW ((Rating) { 1500, 500, 0.09 })

/* After one round against the rival at that strength, or one attempt at a puzzle of that rating. */
Rating rating_after (Rating rating, unsigned opponent, double points);

/* The difference that a person sees, who sees both rounded. */
int rating_count_change (Rating before, Rating after);

/* Too few results stand behind it to mean much. */
bool rating_is_provisional (Rating rating);

/* Whether rating_after() could have given it. */
bool rating_is_sound (Rating rating);

/* The rating of the opponent or the puzzle that suits the person next. */
unsigned rating_choose_opponent (Rating rating, unsigned weakest, unsigned strongest);

/* The same for the rival, after so many wins in a row. */
unsigned rating_choose_rival (Rating rating, unsigned streak, unsigned weakest, unsigned strongest);
