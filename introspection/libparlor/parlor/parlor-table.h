/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One game at one level: its round, its record, and the calls that change them. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-game.h>
#include <parlor/parlor-round.h>
#include <parlor/parlor-score-part.h>
#include <parlor/parlor-statistics.h>

G_BEGIN_DECLS

/**
 * PARLOR_REVISION_ANY:
 *
 * In place of a revision: make the change whatever the table holds by then.
 */
#define PARLOR_REVISION_ANY (-1)

#define PARLOR_TYPE_TABLE (parlor_table_get_type ())
G_DECLARE_FINAL_TYPE (ParlorTable, parlor_table, PARLOR, TABLE, ParlorObject)

const char *parlor_table_get_id (ParlorTable *self);
ParlorGame *parlor_table_get_game (ParlorTable *self);
const char *parlor_table_get_level (ParlorTable *self);
gboolean parlor_table_get_two_player (ParlorTable *self);
ParlorTableKind parlor_table_get_kind (ParlorTable *self);
ParlorOccupant parlor_table_get_occupant (ParlorTable *self, guint player);
gboolean parlor_table_get_keeps_score (ParlorTable *self);
gboolean parlor_table_get_keeps_streak (ParlorTable *self);
ParlorCost parlor_table_get_cost (ParlorTable *self, ParlorAction action);
const char *parlor_table_get_description (ParlorTable *self);
const char *const *parlor_table_get_ranks (ParlorTable *self);
guint parlor_table_get_rank_score (ParlorTable *self, const char *rank);

ParlorPosition *parlor_table_get_position (ParlorTable *self);
const char *const *parlor_table_get_moves (ParlorTable *self);
const char *const *parlor_table_get_legal_moves (ParlorTable *self);
const char *const *parlor_table_get_board (ParlorTable *self);
guint parlor_table_get_starter (ParlorTable *self);
guint parlor_table_get_to_move (ParlorTable *self);
ParlorState parlor_table_get_state (ParlorTable *self);
gboolean parlor_table_get_thinking (ParlorTable *self);
gboolean parlor_table_get_running (ParlorTable *self);
gboolean parlor_table_get_resigned (ParlorTable *self);
guint parlor_table_get_score (ParlorTable *self);
GPtrArray *parlor_table_get_score_parts (ParlorTable *self);
ParlorAchievements parlor_table_get_achievements (ParlorTable *self);
ParlorStanding parlor_table_get_standing (ParlorTable *self);
gboolean parlor_table_get_at_stake (ParlorTable *self);
gboolean parlor_table_get_can_undo (ParlorTable *self);
gboolean parlor_table_get_can_redo (ParlorTable *self);
ParlorStatistics *parlor_table_get_statistics (ParlorTable *self);
const char *parlor_table_get_rank (ParlorTable *self);
gint64 parlor_table_get_revision (ParlorTable *self);
gint64 parlor_table_get_updated (ParlorTable *self);

/* A change is made at the revision that the table shows, or at the one given to its _at form. */

void parlor_table_play (ParlorTable *self,
                        const char *move,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
char *parlor_table_play_finish (ParlorTable *self, GAsyncResult *result, GError **error);
char *parlor_table_play_sync (ParlorTable *self,
                              const char *move,
                              GCancellable *cancellable,
                              GError **error);

void parlor_table_play_at (ParlorTable *self,
                           gint64 revision,
                           const char *move,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
char *parlor_table_play_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);
char *parlor_table_play_at_sync (ParlorTable *self,
                                 gint64 revision,
                                 const char *move,
                                 GCancellable *cancellable,
                                 GError **error);

void parlor_table_new_round (ParlorTable *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean parlor_table_new_round_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_new_round_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_set_up (ParlorTable *self,
                          guint starter,
                          const char *moves,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean parlor_table_set_up_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_set_up_sync (
    ParlorTable *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

void parlor_table_set_up_at (ParlorTable *self,
                             gint64 revision,
                             guint starter,
                             const char *moves,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean parlor_table_set_up_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_set_up_at_sync (ParlorTable *self,
                                      gint64 revision,
                                      guint starter,
                                      const char *moves,
                                      GCancellable *cancellable,
                                      GError **error);

void parlor_table_resign (ParlorTable *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
gboolean parlor_table_resign_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_resign_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_resign_at (ParlorTable *self,
                             gint64 revision,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);
gboolean parlor_table_resign_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_resign_at_sync (ParlorTable *self,
                                      gint64 revision,
                                      GCancellable *cancellable,
                                      GError **error);

void parlor_table_undo (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
gboolean parlor_table_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_undo_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_undo_at (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean parlor_table_undo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_undo_at_sync (ParlorTable *self,
                                    gint64 revision,
                                    GCancellable *cancellable,
                                    GError **error);

void parlor_table_redo (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
gboolean parlor_table_redo_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_redo_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_redo_at (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
gboolean parlor_table_redo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean parlor_table_redo_at_sync (ParlorTable *self,
                                    gint64 revision,
                                    GCancellable *cancellable,
                                    GError **error);

void parlor_table_hint (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);
char *parlor_table_hint_finish (ParlorTable *self, GAsyncResult *result, GError **error);
char *parlor_table_hint_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_analyze (ParlorTable *self,
                           ParlorSearch *search,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
GPtrArray *parlor_table_analyze_finish (ParlorTable *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_table_analyze_sync (ParlorTable *self,
                                      ParlorSearch *search,
                                      GCancellable *cancellable,
                                      GError **error);

void parlor_table_overlay (ParlorTable *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
GPtrArray *parlor_table_overlay_finish (ParlorTable *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_table_overlay_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

void parlor_table_history (ParlorTable *self,
                           guint64 before,
                           guint limit,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
GPtrArray *parlor_table_history_finish (ParlorTable *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_table_history_sync (
    ParlorTable *self, guint64 before, guint limit, GCancellable *cancellable, GError **error);

void parlor_table_clear_record (ParlorTable *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
gboolean parlor_table_clear_record_finish (ParlorTable *self, GAsyncResult *result, GError **error);
gboolean
parlor_table_clear_record_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

G_END_DECLS
