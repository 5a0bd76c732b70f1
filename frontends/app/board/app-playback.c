/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Paces what the service sends: however quick an answer is, it waits for the piece before it. */

#include "app-playback.h"

#include "notation.h"

#include <math.h>

#define FALL_MS_PER_ROOT_OF_CELL 175
#define STROKE_MS 240
#define CELEBRATE_MS 420
#define CLEAR_MS 360

/* The breath between two moves, which is all there is to tell them apart without animation. */
#define PAUSE_MS 200
#define STILL_PAUSE_MS 400

/* More moves than this at once are a set-up or a bot's, and nobody wants to sit through them. */
#define LONGEST_BACKLOG 4

struct _AppPlayback {
  GObject parent_instance;

  AppBoardView *view; /* which outlives the playback */
  ParlorGame *game;
  GQueue waiting; /* of ParlorPosition; the head is being played towards */
  guint n_shown;  /* moves on the view */
  AdwAnimation *animation;
  AppMotion motion;
  gboolean has_landed;
  gint64 rested_at;
  guint pause;
};

G_DEFINE_FINAL_TYPE (AppPlayback, app_playback, G_TYPE_OBJECT)

enum {
  LANDED,
  SHOWN,
  N_SIGNALS
};
static guint signals[N_SIGNALS];

static void advance (AppPlayback *self);

static ParlorPosition *
get_shown (AppPlayback *self)
{
  return app_board_view_get_scene (self->view)->position;
}

static gboolean
continues (ParlorPosition *earlier, ParlorPosition *later)
{
  return notation_continues (parlor_position_get_moves (earlier),
                             parlor_position_get_moves (later)) &&
         (parlor_position_get_n_moves (earlier) == 0 ||
          parlor_position_get_starter (earlier) == parlor_position_get_starter (later));
}

static void
start_motion (AppPlayback *self, AppMotion motion, guint duration)
{
  self->motion = motion;
  self->has_landed = FALSE;
  app_board_view_set_motion (self->view, motion);
  adw_timed_animation_set_duration (ADW_TIMED_ANIMATION (self->animation), duration);
  adw_animation_play (self->animation);
}

void
app_playback_stop (AppPlayback *self)
{
  self->motion = (AppMotion) { APP_MOTION_NONE };
  self->rested_at = 0;
  adw_animation_reset (self->animation);
  app_board_view_set_motion (self->view, self->motion);
  g_clear_handle_id (&self->pause, g_source_remove);
  g_queue_clear_full (&self->waiting, (GDestroyNotify) parlor_position_unref);
}

static void
show_head (AppPlayback *self)
{
  g_autoptr (ParlorPosition) position = g_queue_pop_head (&self->waiting);

  self->n_shown = parlor_position_get_n_moves (position);
  app_board_view_set_position (self->view, self->game, position);
  g_signal_emit (self, signals[SHOWN], 0);
}

static void
on_frame (double progress, gpointer user_data)
{
  AppPlayback *self = user_data;

  if (self->motion.kind == APP_MOTION_NONE)
    return;

  self->motion.progress = progress;
  app_board_view_set_motion (self->view, self->motion);
  if (self->motion.kind == APP_MOTION_PLACE && progress >= APP_MOTION_IMPACT && !self->has_landed) {
    self->has_landed = TRUE;
    g_signal_emit (self, signals[LANDED], 0, g_queue_peek_head (&self->waiting), self->n_shown);
  }
}

static void
on_done (AppPlayback *self)
{
  AppMotion motion = self->motion;

  self->motion = (AppMotion) { APP_MOTION_NONE };
  app_board_view_set_motion (self->view, self->motion);

  if (motion.kind == APP_MOTION_PLACE) {
    app_board_view_add_piece (self->view, motion.cell, motion.player);
    self->n_shown++;
    self->rested_at = g_get_monotonic_time ();
  } else if (motion.kind == APP_MOTION_CLEAR) {
    show_head (self);
  }
  advance (self);
}

static void
on_pause_over (gpointer user_data)
{
  AppPlayback *self = user_data;

  self->pause = 0;
  self->rested_at = 0;
  advance (self);
}

static void
place_next_piece (AppPlayback *self, ParlorPosition *position)
{
  const PainterGeometry *geometry = &app_board_view_get_painter (self->view)->geometry;
  int cell =
      parlor_game_find_cell (self->game, parlor_position_get_move_cells (position)[self->n_shown]);
  gint64 pause = adw_get_enable_animations (GTK_WIDGET (self->view)) ? PAUSE_MS : STILL_PAUSE_MS;
  gint64 rested = (g_get_monotonic_time () - self->rested_at) / G_TIME_SPAN_MILLISECOND;
  int row = cell / geometry->columns;
  guint duration = STROKE_MS;

  if (rested < pause) {
    self->pause = g_timeout_add_once (pause - rested, on_pause_over, self);
    return;
  }

  if (geometry->style == PARLOR_BOARD_STYLE_DROP && parlor_game_get_gravity (self->game))
    duration =
        FALL_MS_PER_ROOT_OF_CELL * sqrt (row + painter_geometry_get_waiting_height (geometry));
  start_motion (self,
                (AppMotion) { APP_MOTION_PLACE, 0, cell,
                              parlor_position_get_mover (position, self->n_shown) },
                duration);
}

/* Takes the next step towards the head of the queue. Each step calls this again when it ends. */
static void
advance (AppPlayback *self)
{
  ParlorPosition *position = g_queue_peek_head (&self->waiting);
  gboolean was_won;

  if (position == NULL || self->motion.kind != APP_MOTION_NONE || self->pause != 0)
    return;

  if (continues (get_shown (self), position) &&
      self->n_shown < parlor_position_get_n_moves (position)) {
    place_next_piece (self, position);
    return;
  }
  if (parlor_position_get_n_moves (position) == 0 && self->n_shown > 0) {
    start_motion (self, (AppMotion) { APP_MOTION_CLEAR }, CLEAR_MS);
    return;
  }

  was_won = painter_scene_has_win (app_board_view_get_scene (self->view));
  show_head (self);
  if (!was_won && painter_scene_has_win (app_board_view_get_scene (self->view)))
    start_motion (self, (AppMotion) { APP_MOTION_CELEBRATE }, CELEBRATE_MS);
  else
    advance (self);
}

static void
app_playback_finalize (GObject *object)
{
  AppPlayback *self = APP_PLAYBACK (object);

  app_playback_stop (self);
  g_clear_object (&self->animation);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (app_playback_parent_class)->finalize (object);
}

static void
app_playback_class_init (AppPlaybackClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_playback_finalize;

  signals[LANDED] = g_signal_new ("landed", APP_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 2, PARLOR_TYPE_POSITION, G_TYPE_UINT);
  signals[SHOWN] = g_signal_new ("shown", APP_TYPE_PLAYBACK, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
app_playback_init (AppPlayback *self)
{
}

AppPlayback *
app_playback_new (AppBoardView *view)
{
  AppPlayback *self = g_object_new (APP_TYPE_PLAYBACK, NULL);

  self->view = view;
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (view), 0, 1, 0, adw_callback_animation_target_new (on_frame, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  g_signal_connect_swapped (self->animation, "done", G_CALLBACK (on_done), self);
  return self;
}

void
app_playback_jump (AppPlayback *self, ParlorGame *game, ParlorPosition *position)
{
  g_set_object (&self->game, game);
  app_playback_stop (self);
  g_queue_push_tail (&self->waiting, parlor_position_ref (position));
  show_head (self);
}

void
app_playback_queue (AppPlayback *self, ParlorPosition *position)
{
  ParlorPosition *latest =
      self->waiting.length > 0 ? g_queue_peek_tail (&self->waiting) : get_shown (self);
  guint n_moves = parlor_position_get_n_moves (position);

  if (parlor_position_equal (latest, position))
    return;

  if (n_moves > self->n_shown + LONGEST_BACKLOG || self->waiting.length > LONGEST_BACKLOG ||
      (n_moves > 0 && !continues (latest, position))) {
    app_playback_jump (self, self->game, position);
    return;
  }
  g_queue_push_tail (&self->waiting, parlor_position_ref (position));
  advance (self);
}

gboolean
app_playback_is_current (AppPlayback *self)
{
  return self->waiting.length == 0;
}
