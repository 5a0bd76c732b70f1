/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The state of the full-screen game, and what its views can ask of it.
 *
 * Whatever wakes the main loop is followed by a redraw, which paints everything from this state.
 * While it paints, a view notes what a click on each part would press. */

#pragma once

#include "cursor.h"
#include "draw/board.h"
#include "keys.h"
#include "session-coach.h"
#include "session-entry.h"
#include "session-friend.h"
#include "session-link.h"
#include "session-look-back.h"
#include "session-notices.h"
#include "session-refutation.h"

typedef struct Ui Ui;

typedef struct {
  const char *name;  /* of the key */
  const char *label; /* not yet translated, in the context "key" */
  guint key;
  gboolean (*applies) (const Ui *ui); /* NULL for always */
} Shortcut;

/* What fills the screen between the tabs and the message. */
typedef struct {
  void (*draw) (Ui *ui, Canvas *canvas, Rect area);
  gboolean (*press) (Ui *ui, Press press); /* FALSE leaves it to the keys that work everywhere */
  const Shortcut *shortcuts; /* its own, which end with a zeroed one; the frame adds the ways out */
  GDestroyNotify free_state;
  gboolean (*is_loading) (const Ui *ui); /* optional: keys wait while it is */
  gboolean has_board;                    /* on which a cell may be typed */
  gboolean takes_text;                   /* every character is text, however quickly it comes */
} View;

typedef struct {
  Rect area;
  Press press;
} Spot;

struct Ui {
  SessionSeat *seat;
  SessionCoach *coach;
  SessionNotices *notices;
  SessionLookBack *look_back;
  SessionRefutation *refutation;
  SessionFriend *friend;
  SessionLink *link;
  ParlorClient *client;
  ParlorTable *table; /* the seat's */
  Cursor cursor;
  SessionEntry entry;       /* the cell that is being typed */
  SessionEntry typed;       /* the last that was, for PRESS_TYPED */
  gboolean toggles_numbers; /* against the app's preference for move numbers */

  const View *home;
  const View *view;
  gpointer view_state;

  char *message;
  Style message_style;
  char *caption; /* set by a view while it draws, and shown where there is no message */
  GArray *spots; /* of Spot; the last lies on top */
  gboolean is_done;
};

/* The home view needs no state. */
void ui_init (Ui *ui, SessionSeat *seat, const View *home);
void ui_clear (Ui *ui);

void ui_open_view (Ui *ui, const View *view, gpointer state);
void ui_go_home (Ui *ui);
/* Goes there too, if the home view is another than before. */
void ui_set_home (Ui *ui, const View *home);

/* Shows a message until the next key or change. These take the text. */
void ui_say (Ui *ui, char *text);
void ui_refuse (Ui *ui, char *text);

/* The text of the seat's question, or else of a notice; or NULL. */
const char *ui_get_dialog (const Ui *ui);

void ui_add_spot (Ui *ui, Rect area, guint key, int index);
