/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs a law in a child process, so that a crash or an endless loop is one more fault to report. */

#pragma once

#include "check.h"

/* Returns what is wrong and the moves that lead there, on two lines; or NULL if the law holds.
 * Sets *lack if there was nothing to check. */
char *runner_find_fault (
    void (*law) (Check *), const Rules *rules, unsigned rounds, uint64_t seed, char **lack);
