/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Korean is written with spaces and read best when lines end at them, but Pango breaks a line
 * between any two of its syllables. */

#pragma once

/* From now on, no label in the process breaks a line inside a Korean word. */
void app_hangul_keep_words_whole (void);
