/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A set of rules: its description, and calls that touch no table. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-help-page.h>
#include <parlor/parlor-object.h>
#include <parlor/parlor-position.h>
#include <parlor/parlor-review-step.h>
#include <parlor/parlor-search.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_GAME (parlor_game_get_type ())
G_DECLARE_FINAL_TYPE (ParlorGame, parlor_game, PARLOR, GAME, ParlorObject)

typedef struct _ParlorTable ParlorTable;

const char *parlor_game_get_id (ParlorGame *self);
const char *parlor_game_get_name (ParlorGame *self);
const char *parlor_game_get_summary (ParlorGame *self);
const char *const *parlor_game_get_aliases (ParlorGame *self);
const char *const *parlor_game_get_levels (ParlorGame *self);
const char *parlor_game_get_default_level (ParlorGame *self);
ParlorBoardStyle parlor_game_get_board_style (ParlorGame *self);
ParlorPieceStyle parlor_game_get_piece_style (ParlorGame *self);
gboolean parlor_game_get_gravity (ParlorGame *self);
gboolean parlor_game_get_counts_pieces (ParlorGame *self);
gboolean parlor_game_get_has_score (ParlorGame *self);
gboolean parlor_game_get_has_overlay (ParlorGame *self);
gboolean parlor_game_get_exact_plies (ParlorGame *self);
GPtrArray *parlor_game_get_help_pages (ParlorGame *self);

GListModel *parlor_game_get_tables (ParlorGame *self);
GListModel *parlor_game_get_all_tables (ParlorGame *self);
ParlorTable *parlor_game_get_table (ParlorGame *self, const char *level);
ParlorTable *parlor_game_get_recent_table (ParlorGame *self);

/* The board. A cell's index is its place among the cells: layer by layer, top row first. Columns,
 * rows and layers count from 0: from the left, from the bottom and from the first layer. */
guint parlor_game_get_columns (ParlorGame *self);
guint parlor_game_get_rows (ParlorGame *self);
guint parlor_game_get_layers (ParlorGame *self);
guint parlor_game_get_n_cells (ParlorGame *self);
const char *const *parlor_game_get_cells (ParlorGame *self);
int parlor_game_find_cell (ParlorGame *self, const char *cell);
const char *parlor_game_get_cell_at (ParlorGame *self, guint column, guint row, guint layer);
gboolean parlor_game_locate_cell (
    ParlorGame *self, const char *cell, guint *column, guint *row, guint *layer);
const char *parlor_game_get_cell_title (ParlorGame *self, const char *cell);
guint parlor_game_get_block_columns (ParlorGame *self);
guint parlor_game_get_block_rows (ParlorGame *self);
int parlor_game_get_cell_block (ParlorGame *self, const char *cell);
guint parlor_game_get_n_lines (ParlorGame *self);
const char *const *parlor_game_get_line (ParlorGame *self, guint line);

void parlor_game_describe (ParlorGame *self,
                           guint starter,
                           const char *moves,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);
ParlorPosition *
parlor_game_describe_finish (ParlorGame *self, GAsyncResult *result, GError **error);
ParlorPosition *parlor_game_describe_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

void parlor_game_describe_line (ParlorGame *self,
                                guint starter,
                                const char *moves,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);
GPtrArray *
parlor_game_describe_line_finish (ParlorGame *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_game_describe_line_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

void parlor_game_choose (ParlorGame *self,
                         const char *level,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
char *parlor_game_choose_finish (ParlorGame *self, GAsyncResult *result, GError **error);
char *parlor_game_choose_sync (ParlorGame *self,
                               const char *level,
                               const char *moves,
                               ParlorSearch *search,
                               GCancellable *cancellable,
                               GError **error);

void parlor_game_analyze (ParlorGame *self,
                          const char *moves,
                          ParlorSearch *search,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
GPtrArray *parlor_game_analyze_finish (ParlorGame *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_game_analyze_sync (ParlorGame *self,
                                     const char *moves,
                                     ParlorSearch *search,
                                     GCancellable *cancellable,
                                     GError **error);

void parlor_game_review (ParlorGame *self,
                         guint starter,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);
GPtrArray *parlor_game_review_finish (ParlorGame *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_game_review_sync (ParlorGame *self,
                                    guint starter,
                                    const char *moves,
                                    ParlorSearch *search,
                                    GCancellable *cancellable,
                                    GError **error);

void parlor_game_explain (ParlorGame *self,
                          guint starter,
                          const char *moves,
                          const char *move,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
GPtrArray *parlor_game_explain_finish (ParlorGame *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_game_explain_sync (ParlorGame *self,
                                     guint starter,
                                     const char *moves,
                                     const char *move,
                                     GCancellable *cancellable,
                                     GError **error);

void parlor_game_overlay (ParlorGame *self,
                          guint starter,
                          const char *moves,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);
GPtrArray *parlor_game_overlay_finish (ParlorGame *self, GAsyncResult *result, GError **error);
GPtrArray *parlor_game_overlay_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

G_END_DECLS
