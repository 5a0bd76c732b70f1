/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The state of the full-screen game, and what its views can ask of it.
 *
 * Every change asks for a redraw, and a redraw paints everything from this state. While it paints,
 * a view notes what a click on each part would press. */

#pragma once

#include "draw/board.h"
#include "keys.h"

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
} View;

typedef void (*UiAction) (Ui *ui);

/* What the board view shows beyond the table itself. */
typedef struct {
  ParlorPosition *position; /* the last that was seen */
  guint column, row, layer; /* of the cursor */
  gboolean is_walking;
  int picked_block;
  gint64 changed_at;

  guint n_unlanded;
  guint fallen;
  guint fall_timer;

  gboolean has_consent; /* to the cost of help that has not arrived yet */
  gboolean wants_values;
  gboolean wants_threats;
  GCancellable *help; /* of the calls for this position */
  char *hint;
  GPtrArray *hint_marks;
  GPtrArray *values;
  GPtrArray *threats;
} Play;

typedef struct {
  Rect area;
  Press press;
} Spot;

struct Ui {
  ParlorClient *client;
  ParlorTable *table;
  Play play;

  const View *view;
  gpointer view_state;

  char *message;
  Style message_style;
  char *caption; /* set by a view while it draws, and shown where there is no message */
  char *dialog;
  UiAction on_yes; /* NULL where the dialog asks nothing */
  GArray *spots;   /* of Spot; the last lies on top */

  GCancellable *lifetime;
  guint n_calls;
  gint64 busy_since; /* when a change was sent that has not shown yet, or 0 */
  gboolean needs_redraw;
  gboolean is_done;
};

/* ui.c */

void ui_open_view (Ui *ui, const View *view, gpointer state);
void ui_sit_at (Ui *ui, ParlorTable *table);
void ui_select (Ui *ui, ParlorTable *table);

/* Shows a message until the next key or change. These take the text. */
void ui_say (Ui *ui, char *text);
void ui_refuse (Ui *ui, char *text);
void ui_fail (Ui *ui, const GError *error);

/* Does the action, after asking if there is a cost. Without an action, it only tells. */
void ui_confirm (Ui *ui, const char *cost, UiAction action);
void ui_close_dialog (Ui *ui);

/* The user data of an asynchronous call. Ending it gives NULL if nobody wants the result. */
gpointer ui_begin_call (Ui *ui, GCancellable *cancellable);
Ui *ui_end_call (gpointer data);

/* frame.c */

/* The whole screen. It gives the row of the message too. */
Canvas *frame_draw (Ui *ui, Rect screen, int *message_row);
void frame_add_spot (Ui *ui, Rect area, guint key, int index);

/* A column of readable width in the middle of the area. */
Rect frame_center_column (Rect area);

/* stage.c */

/* Draws a board as large as it can be, and gives the room for a panel beside it or below, which
 * is empty if there is none. */
Rect stage_draw_board (Ui *ui, Canvas *canvas, Rect area, const Scene *scene);

/* A panel is drawn in two parts, one above the other or side by side. */
int stage_panel_width (Rect panel);
int stage_panel_room (Rect panel, const Canvas *first);
void stage_draw_panel (Canvas *canvas, Rect panel, const Canvas *first, const Canvas *second);

/* play.c: the calls that change the table or help with it */

void play_reset (Ui *ui);
void play_clear (Ui *ui);
void play_follow_position (Ui *ui);
const char *play_cursor (const Ui *ui);
void play_point_at (Ui *ui, const char *cell);

void play_cell (Ui *ui, const char *cell);
void play_set_up (Ui *ui, guint starter, const char *moves);
void play_undo (Ui *ui);
void play_redo (Ui *ui);
void play_resign (Ui *ui);

/* help.c */

void help_forget (Ui *ui);
void help_refresh (Ui *ui);
void help_ask_undo (Ui *ui);
void help_ask_hint (Ui *ui);
void help_toggle_values (Ui *ui);
void help_toggle_threats (Ui *ui);

/* The views */

extern const View board_view;

void pager_open_help (Ui *ui);
void pager_open_text (Ui *ui, const char *text);
void picker_open (Ui *ui);
void record_open (Ui *ui);

/* With NULL, the table's finished round, or else its newest. */
void review_open (Ui *ui, ParlorRound *round);
