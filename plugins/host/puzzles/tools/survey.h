/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Prints what a collection holds. */

#pragma once

#include "workshop.h"

/* The counts by theme and rating, and how long the reader and the judge take. */
void survey_print_figures (Workshop *workshop, const GArray *puzzles, const char *path);

/* Its board and its solution. */
void survey_print_puzzle (Workshop *workshop, const Puzzle *puzzle);

/* Plays rounds, and prints the puzzles that each loser's lessons make. */
bool survey_print_harvest (Workshop *workshop, unsigned n_rounds, uint64_t seed, GError **error);
