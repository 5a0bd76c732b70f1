/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The keys of a board. */

#include "app-board-private.h"

#include "toolkit/app-keys.h"
#include "toolkit/app-repeats.h"
#include "toolkit/app-settings.h"
#include "toolkit/app-speech.h"
#include "wording.h"

static void
take_keys (AppBoard *self)
{
  app_board_drop_aim (self);
  self->uses_keys = TRUE;
  self->keypad_block = KEYPAD_NO_BLOCK;
}

static void
step (AppBoard *self, GVariant *offset)
{
  const PainterGeometry *geometry = app_board_get_geometry (self);
  int column = self->cell % geometry->columns;
  int row = self->cell / geometry->columns % geometry->rows;
  int layer = self->cell / (geometry->columns * geometry->rows);
  int right, down, deeper;

  g_variant_get (offset, "(iii)", &right, &down, &deeper);
  column = CLAMP (column + right, 0, geometry->columns - 1);
  row = CLAMP (row + down, 0, geometry->rows - 1);
  layer = CLAMP (layer + deeper, 0, geometry->layers - 1);

  take_keys (self);
  app_board_point_at (self, (layer * geometry->rows + row) * geometry->columns + column);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
press_confirm (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);

  if (app_repeats_is_repeat ())
    return TRUE;

  take_keys (self);
  if (self->use != APP_BOARD_SHOW &&
      parlor_position_get_state (app_board_get_position (self)) == PARLOR_STATE_PLAYING)
    app_board_choose (self, self->cell);
  else
    g_signal_emit_by_name (self, "confirmed");
  return TRUE;
}

static gboolean
press_arrow (GtkWidget *widget, GVariant *offset, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);
  int down;

  if (self->use == APP_BOARD_SHOW)
    return FALSE;

  g_variant_get_child (offset, 1, "i", &down);
  if (down > 0 && parlor_game_get_gravity (self->game))
    return press_confirm (widget, NULL, NULL);

  self->is_walking = FALSE;
  step (self, offset);
  return TRUE;
}

/* A walk starts at the foot of the column, since that is where the pieces are. */
static gboolean
press_walk (GtkWidget *widget, GVariant *offset, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);
  const PainterGeometry *geometry = app_board_get_geometry (self);
  g_autoptr (GVariant) nowhere = g_variant_ref_sink (g_variant_new ("(iii)", 0, 0, 0));
  gboolean is_first_step = app_board_picks_columns (self);

  if (is_first_step)
    self->cell = (geometry->rows - 1) * geometry->columns + self->cell % geometry->columns;
  self->is_walking = TRUE;
  step (self, is_first_step ? nowhere : offset);
  return TRUE;
}

static gboolean
press_digit (GtkWidget *widget, GVariant *digit, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);
  int block = self->keypad_block;
  const char *cell;

  if (!keypad_applies (self->game))
    return FALSE;

  cell = keypad_pick (self->game, self->latest, g_variant_get_int32 (digit), &block);
  take_keys (self);
  if (cell != NULL) {
    app_board_choose (self, parlor_game_find_cell (self->game, cell));
  } else if (block != KEYPAD_NO_BLOCK) {
    self->keypad_block = block;
    app_board_point_into_block (self, block);
  }
  return TRUE;
}

static gboolean
press_read (GtkWidget *widget, GVariant *is_whole, gpointer user_data)
{
  AppBoard *self = APP_BOARD (widget);
  ParlorPosition *position = app_board_get_position (self);
  g_autofree char *text = g_variant_get_boolean (is_whole)
                              ? wording_board (self->game, position, self->table)
                              : wording_last_move (self->game, position, self->table);

  if (g_variant_get_boolean (is_whole))
    app_speech_say (widget, text);
  else
    gtk_widget_activate_action (widget, "win.toast", "s", text);
  return TRUE;
}

static gboolean
press_numbers (GtkWidget *widget, GVariant *unused, gpointer user_data)
{
  GSettings *settings = app_settings_get ();

  return painter_has_stones (app_board_view_get_painter (APP_BOARD (widget)->view)) &&
         g_settings_set_boolean (settings, "move-numbers",
                                 !g_settings_get_boolean (settings, "move-numbers"));
}

void
app_board_add_keys (AppBoard *self)
{
  static const struct {
    const char *key, *walk;
    int right, down, deeper;
  } arrows[] = {
    { "Left|KP_Left", "<Shift>Left", -1, 0, 0 }, { "Right|KP_Right", "<Shift>Right", 1, 0, 0 },
    { "Up|KP_Up", "<Shift>Up", 0, -1, 0 },       { "Down|KP_Down", "<Shift>Down", 0, 1, 0 },
    { "Page_Up", "<Shift>Page_Up", 0, 0, -1 },   { "Page_Down", "<Shift>Page_Down", 0, 0, 1 },
  };
  /* Before the focused spot, which as a button would take Enter and Space for itself. */
  GtkEventController *focused = app_keys_new (GTK_SHORTCUT_SCOPE_LOCAL, GTK_PHASE_CAPTURE);
  GtkEventController *anywhere = app_keys_new (GTK_SHORTCUT_SCOPE_MANAGED, GTK_PHASE_BUBBLE);

  for (gsize i = 0; i < G_N_ELEMENTS (arrows); i++) {
    GVariant *offset = g_variant_new ("(iii)", arrows[i].right, arrows[i].down, arrows[i].deeper);

    app_keys_add_callback (focused, arrows[i].key, press_arrow, offset);
    app_keys_add_callback (anywhere, arrows[i].walk, press_walk, offset);
  }
  app_keys_add_callback (focused, "Return|KP_Enter|ISO_Enter|space", press_confirm, NULL);

  app_keys_add_callback (anywhere, "a", press_arrow, g_variant_new ("(iii)", -1, 0, 0));
  app_keys_add_callback (anywhere, "d", press_arrow, g_variant_new ("(iii)", 1, 0, 0));
  app_keys_add_callback (anywhere, "b", press_read, g_variant_new_boolean (TRUE));
  app_keys_add_callback (anywhere, "l", press_read, g_variant_new_boolean (FALSE));
  app_keys_add_callback (anywhere, "numbersign", press_numbers, NULL);
  for (int digit = 1; digit <= 9; digit++) {
    g_autofree char *trigger = g_strdup_printf ("%d|KP_%d", digit, digit);

    app_keys_add_callback (anywhere, trigger, press_digit, g_variant_new_int32 (digit));
  }

  gtk_widget_add_controller (GTK_WIDGET (self), focused);
  gtk_widget_add_controller (GTK_WIDGET (self), anywhere);
}
