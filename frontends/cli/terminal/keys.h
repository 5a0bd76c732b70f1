/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the person pressed, whatever the terminal and the keyboard layout. */

#pragma once

#include <glib.h>

/* A key is a character in lower case, or one of these. */
enum {
  PRESS_NOTHING = 0x110000,
  PRESS_ENTER,
  PRESS_ESCAPE,
  PRESS_ERASE, /* as Escape, unless a cell or a text is being typed */
  PRESS_DELETE,
  PRESS_TYPED, /* a cell has been typed */

  /* These only move about, so they may repeat while they are held. */
  PRESS_LEFT,
  PRESS_RIGHT,
  PRESS_UP,
  PRESS_DOWN,
  PRESS_SHIFT_LEFT,
  PRESS_SHIFT_RIGHT,
  PRESS_SHIFT_UP,
  PRESS_SHIFT_DOWN,
  PRESS_PAGE_UP,
  PRESS_PAGE_DOWN,
  PRESS_HOME,
  PRESS_END,
  PRESS_WHEEL_UP,
  PRESS_WHEEL_DOWN,

  PRESS_CLICK, /* at x and y; what lies there turns it into another press */
  PRESS_CELL,  /* these four come with an index */
  PRESS_TAB,
  PRESS_ITEM,
  PRESS_VARIANT,
};

typedef struct {
  guint key;
  int index;
  int x, y;
  gunichar character; /* as it was typed; or 0 */
  gboolean is_pasted;
} Press;

/* The character on the same key of a Latin keyboard, in lower case. */
gunichar keys_to_latin (gunichar character);

/* -1 for a key that goes up a list, 1 for one that goes down, a page's worth, or more for the
 * ends; else 0. */
int keys_scroll_distance (guint key, int page);
