/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Makes one press of a held key or a double click. */

#include "repeat.h"

/* Once a key is known to be held, a hiccup of the connection should not end that. */
#define HELD_PAUSE (2 * REPEAT_PAUSE)

gboolean
repeat_admit (Repeat *repeat, Press press, gboolean acts, gint64 now)
{
  gint64 pause = now - repeat->last_time;
  gboolean is_same = press.key == repeat->last.key && ABS (press.x - repeat->last.x) <= 1 &&
                     press.y == repeat->last.y;

  repeat->last = press;
  repeat->last_time = now;
  repeat->is_held = is_same && (repeat->is_kept || (repeat->is_held && pause < HELD_PAUSE));
  repeat->is_kept = FALSE;

  if (!acts || !is_same || pause >= REPEAT_FIRST_PAUSE)
    return TRUE;
  if (press.key == PRESS_CLICK)
    return pause >= REPEAT_DOUBLE_CLICK;

  repeat->is_kept = !repeat->is_held;
  return FALSE;
}

gboolean
repeat_release (Repeat *repeat, guint next, gint64 now, Press *press)
{
  gboolean is_other = next != PRESS_NOTHING && next != repeat->last.key;

  if (!repeat->is_kept || (!is_other && now - repeat->last_time < REPEAT_PAUSE))
    return FALSE;

  repeat->is_kept = FALSE;
  *press = repeat->last;
  return TRUE;
}
