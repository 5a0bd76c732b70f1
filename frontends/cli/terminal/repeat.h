/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes one press of a held key or a double click.
 *
 * A terminal never says that a key went up. A held key comes once, then after a pause again and
 * again in quick succession. So a key that comes twice is kept back for an instant: if a third
 * follows at once it is held, and if not, the person meant it. */

#pragma once

#include "keys.h"

/* In microseconds: the longest pause before a held key repeats, between its repeats, and between
 * the clicks of a double click. */
#define REPEAT_FIRST_PAUSE (1000 * G_TIME_SPAN_MILLISECOND)
#define REPEAT_PAUSE (120 * G_TIME_SPAN_MILLISECOND)
#define REPEAT_DOUBLE_CLICK (400 * G_TIME_SPAN_MILLISECOND)

/* It starts out zeroed. */
typedef struct {
  Press last;
  gint64 last_time;
  gboolean is_kept;
  gboolean is_held;
} Repeat;

/* Whether to act on a press now. Call repeat_release() first. Only a press that acts, as opposed
 * to one that moves about, is ever kept back or dropped. */
gboolean repeat_admit (Repeat *repeat, Press press, gboolean acts, gint64 now);

/* Whether a press that was kept back is now to be acted on, because its instant has passed or
 * another key has come. next is that key, or PRESS_NOTHING. */
gboolean repeat_release (Repeat *repeat, guint next, gint64 now, Press *press);
