/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The promises of parlor-plugin.h, one function each. A law returns if it holds. */

#pragma once

#include "check.h"

void law_start (Check *check);
void law_moves (Check *check);
void law_play (Check *check);
void law_copies (Check *check);
void law_threads (Check *check);
void law_lines (Check *check);
void law_blocks (Check *check);

void law_help (Check *check);
void law_score (Check *check);
void law_remarks (Check *check);
void law_lessons (Check *check);

void law_stop (Check *check);
void law_choose (Check *check);
void law_seed (Check *check);
void law_engines (Check *check);
void law_analysis (Check *check);
void law_proofs (Check *check);
void law_progress (Check *check);

void law_wins (Check *check);
