/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Weighs a move as a person would: a result counts for more the sooner it comes. */

#pragma once

#include "engine.h"

/* Whether the move changes the result, or what a person can see of it. */
bool grading_is_clearly_worse (const ParlorValue *best, const ParlorValue *value);

/* The same, or else it is a weak defence in a lost round. Moves that are not poor are accepted. */
bool grading_is_poor (const Rules *rules, const ParlorValue *best, const ParlorValue *value);

/* Whether it is worse by more than noise, though it need not be poor. */
bool grading_is_slip (const ParlorValue *best, const ParlorValue *value);

/* From 0 to 100. */
unsigned grading_get_accuracy (const ParlorValue *best, const ParlorValue *value);

/* What the move gave away, for comparing one poor move with another. */
int grading_get_cost (const ParlorValue *best, const ParlorValue *value);
