/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* A set of rules: its description, and calls that touch no table. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-help-page.h>
#include <parlor/parlor-object.h>
#include <parlor/parlor-position.h>
#include <parlor/parlor-progress.h>
#include <parlor/parlor-review-step.h>
#include <parlor/parlor-search.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_GAME (parlor_game_get_type ())
G_DECLARE_FINAL_TYPE (ParlorGame, parlor_game, PARLOR, GAME, ParlorObject)

typedef struct _ParlorTable ParlorTable;

/**
 * parlor_game_get_id:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:id]: the game's fixed name
 */
const char *parlor_game_get_id (ParlorGame *self);

/**
 * parlor_game_get_name:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:name]: the game's name, translated
 */
const char *parlor_game_get_name (ParlorGame *self);

/**
 * parlor_game_get_summary:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:summary]: one line about the game, translated
 */
const char *parlor_game_get_summary (ParlorGame *self);

/**
 * parlor_game_get_family:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:family]: the id of the game that this is a size or a
 *   rule set of; else its own
 *
 * Since: 0.2
 */
const char *parlor_game_get_family (ParlorGame *self);

/**
 * parlor_game_get_variant:
 * @self: a game
 *
 * Returns: (transfer none) (nullable): [property@Game:variant]: what tells the game from the rest
 *   of its family, translated
 *
 * Since: 0.2
 */
const char *parlor_game_get_variant (ParlorGame *self);

/**
 * parlor_game_get_aliases:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:aliases]: other names to search for, in any language
 */
const char *const *parlor_game_get_aliases (ParlorGame *self);

/**
 * parlor_game_get_levels:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:levels]: the levels from weakest to strongest, with
 *   "two-player" last
 */
const char *const *parlor_game_get_levels (ParlorGame *self);

/**
 * parlor_game_get_default_level:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:default-level]: the level to offer while none has been
 *   played
 */
const char *parlor_game_get_default_level (ParlorGame *self);

/**
 * parlor_game_get_board_style:
 * @self: a game
 *
 * Returns: [property@Game:board-style]: how to draw the board
 */
ParlorBoardStyle parlor_game_get_board_style (ParlorGame *self);

/**
 * parlor_game_get_piece_style:
 * @self: a game
 *
 * Returns: [property@Game:piece-style]: how to draw the pieces
 */
ParlorPieceStyle parlor_game_get_piece_style (ParlorGame *self);

/**
 * parlor_game_get_gravity:
 * @self: a game
 *
 * Returns: [property@Game:gravity]: whether a move is a column, counted from 1, and not a cell
 */
gboolean parlor_game_get_gravity (ParlorGame *self);

/**
 * parlor_game_get_counts_pieces:
 * @self: a game
 *
 * Returns: [property@Game:counts-pieces]: whether to show the pieces that each side has left. Each
 *   begins with half as many as there are cells, and the starter has the odd one
 */
gboolean parlor_game_get_counts_pieces (ParlorGame *self);

/**
 * parlor_game_get_has_score:
 * @self: a game
 *
 * Returns: [property@Game:has-score]: whether beating the computer earns a score
 */
gboolean parlor_game_get_has_score (ParlorGame *self);

/**
 * parlor_game_get_has_overlay:
 * @self: a game
 *
 * Returns: [property@Game:has-overlay]: whether [method@Game.overlay] can return marks
 */
gboolean parlor_game_get_has_overlay (ParlorGame *self);

/**
 * parlor_game_get_exact_plies:
 * @self: a game
 *
 * Returns: [property@Game:exact-plies]: whether the plies of a proved win or loss are exact, and
 *   not an upper bound
 */
gboolean parlor_game_get_exact_plies (ParlorGame *self);

/**
 * parlor_game_get_help_pages:
 * @self: a game
 *
 * Returns: (transfer none) (element-type ParlorHelpPage): the pages of the help, in order
 */
GPtrArray *parlor_game_get_help_pages (ParlorGame *self);

/**
 * parlor_game_get_tables:
 * @self: a game
 *
 * Returns: (transfer none): [property@Game:tables]: a [class@Table] for each of the levels
 */
GListModel *parlor_game_get_tables (ParlorGame *self);

/**
 * parlor_game_get_all_tables:
 * @self: a game
 *
 * Returns: (transfer none): a [class@Table] for each of the levels, and then any that the game has
 *   of other kinds
 *
 * Since: 0.2
 */
GListModel *parlor_game_get_all_tables (ParlorGame *self);

/**
 * parlor_game_get_table:
 * @self: a game
 * @level: a level, such as "normal"
 *
 * Returns: (transfer none) (nullable): the table of that level, if the game has it
 */
ParlorTable *parlor_game_get_table (ParlorGame *self, const char *level);

/**
 * parlor_game_get_recent_table:
 * @self: a game
 *
 * Returns: (transfer none) (nullable): the table whose round changed last, or else that of the
 *   default level; `NULL` only while the game is not available
 */
ParlorTable *parlor_game_get_recent_table (ParlorGame *self);

/* The board. A cell's index is its place among the cells: layer by layer, top row first. Columns,
 * rows and layers count from 0: from the left, from the bottom and from the first layer. */

/**
 * parlor_game_get_columns:
 * @self: a game
 *
 * Returns: [property@Game:columns]: the board's width in cells
 */
guint parlor_game_get_columns (ParlorGame *self);

/**
 * parlor_game_get_rows:
 * @self: a game
 *
 * Returns: [property@Game:rows]: the height in cells of one layer
 */
guint parlor_game_get_rows (ParlorGame *self);

/**
 * parlor_game_get_layers:
 * @self: a game
 *
 * Returns: [property@Game:layers]: how many layers the board has; 1 if it is flat
 */
guint parlor_game_get_layers (ParlorGame *self);

/**
 * parlor_game_get_n_cells:
 * @self: a game
 *
 * Returns: how many cells the board has
 */
guint parlor_game_get_n_cells (ParlorGame *self);

/**
 * parlor_game_get_cells:
 * @self: a game
 *
 * A cell's place in this list is its index.
 *
 * Returns: (transfer none): every cell's name: layer by layer, top row first, from the left
 */
const char *const *parlor_game_get_cells (ParlorGame *self);

/**
 * parlor_game_find_cell:
 * @self: a game
 * @cell: a cell's name
 *
 * Returns: the cell's index, or -1 if the board has no such cell
 */
int parlor_game_find_cell (ParlorGame *self, const char *cell);

/**
 * parlor_game_get_cell_at:
 * @self: a game
 * @column: from 0, at the left
 * @row: from 0, at the bottom
 * @layer: from 0
 *
 * Returns: (transfer none) (nullable): the name of the cell there, or `NULL` off the board
 */
const char *parlor_game_get_cell_at (ParlorGame *self, guint column, guint row, guint layer);

/**
 * parlor_game_locate_cell:
 * @self: a game
 * @cell: a cell's name
 * @column: (out) (optional): from 0, at the left
 * @row: (out) (optional): from 0, at the bottom
 * @layer: (out) (optional): from 0
 *
 * Finds where a cell lies.
 *
 * Returns: whether the board has such a cell
 */
gboolean parlor_game_locate_cell (
    ParlorGame *self, const char *cell, guint *column, guint *row, guint *layer);

/**
 * parlor_game_get_cell_title:
 * @self: a game
 * @cell: a cell's name
 *
 * Returns: (transfer none) (nullable): what the game calls such a cell, such as "corner",
 *   translated
 */
const char *parlor_game_get_cell_title (ParlorGame *self, const char *cell);

/**
 * parlor_game_get_block_columns:
 * @self: a game
 *
 * Returns: the width in cells of each small board, or 0 if the board is not divided
 */
guint parlor_game_get_block_columns (ParlorGame *self);

/**
 * parlor_game_get_block_rows:
 * @self: a game
 *
 * Returns: the height in cells of each small board, or 0 if the board is not divided
 */
guint parlor_game_get_block_rows (ParlorGame *self);

/**
 * parlor_game_get_cell_block:
 * @self: a game
 * @cell: a cell's name
 *
 * Small boards, or blocks, are numbered from 0 in the order of the cells.
 *
 * Returns: the block in which a cell lies, or -1 if there is none
 */
int parlor_game_get_cell_block (ParlorGame *self, const char *cell);

/**
 * parlor_game_get_n_lines:
 * @self: a game
 *
 * Returns: how many lines of cells the board has
 */
guint parlor_game_get_n_lines (ParlorGame *self);

/**
 * parlor_game_get_line:
 * @self: a game
 * @line: the number of a line, from 0
 *
 * Returns: (transfer none): the cells of a line, from end to end
 */
const char *const *parlor_game_get_line (ParlorGame *self, guint line);

/**
 * parlor_game_describe:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Works out the position after a move list.
 *
 * A move list is one string, its moves separated by white space or commas, or run together.
 */
void parlor_game_describe (ParlorGame *self,
                           guint starter,
                           const char *moves,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_game_describe_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.describe].
 *
 * Returns: (transfer full): the position
 */
ParlorPosition *
parlor_game_describe_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_describe_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.describe].
 *
 * Returns: (transfer full): the position
 */
ParlorPosition *parlor_game_describe_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

/**
 * parlor_game_describe_line:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Works out the position before the first move of a list, and after each.
 *
 * Since: 0.2
 */
void parlor_game_describe_line (ParlorGame *self,
                                guint starter,
                                const char *moves,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/**
 * parlor_game_describe_line_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.describe_line].
 *
 * Returns: (transfer full) (element-type ParlorPosition): one more position than there are moves
 *
 * Since: 0.2
 */
GPtrArray *
parlor_game_describe_line_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_describe_line_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.describe_line].
 *
 * Returns: (transfer full) (element-type ParlorPosition): one more position than there are moves
 *
 * Since: 0.2
 */
GPtrArray *parlor_game_describe_line_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

/**
 * parlor_game_choose:
 * @self: a game
 * @level: a level, such as "normal"
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what a level plays after a move list that player 1 started.
 */
void parlor_game_choose (ParlorGame *self,
                         const char *level,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/**
 * parlor_game_choose_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.choose].
 *
 * Returns: (transfer full): the move
 */
char *parlor_game_choose_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_choose_sync:
 * @self: a game
 * @level: a level, such as "normal"
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.choose].
 *
 * Returns: (transfer full): the move
 */
char *parlor_game_choose_sync (ParlorGame *self,
                               const char *level,
                               const char *moves,
                               ParlorSearch *search,
                               GCancellable *cancellable,
                               GError **error);

/**
 * parlor_game_analyze:
 * @self: a game
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what each move is worth after a move list that player 1 started. Without a time limit in
 * @search, it takes up to two seconds.
 */
void parlor_game_analyze (ParlorGame *self,
                          const char *moves,
                          ParlorSearch *search,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_game_analyze_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *parlor_game_analyze_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_analyze_sync:
 * @self: a game
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *parlor_game_analyze_sync (ParlorGame *self,
                                     const char *moves,
                                     ParlorSearch *search,
                                     GCancellable *cancellable,
                                     GError **error);

/**
 * parlor_game_review:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Judges each move of a round. Without a time limit in @search, it takes up to 15 seconds.
 */
void parlor_game_review (ParlorGame *self,
                         guint starter,
                         const char *moves,
                         ParlorSearch *search,
                         GCancellable *cancellable,
                         GAsyncReadyCallback callback,
                         gpointer user_data);

/**
 * parlor_game_review_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.review].
 *
 * Returns: (transfer container) (element-type ParlorReviewStep): a step for each move
 */
GPtrArray *parlor_game_review_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_review_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.review].
 *
 * Returns: (transfer container) (element-type ParlorReviewStep): a step for each move
 */
GPtrArray *parlor_game_review_sync (ParlorGame *self,
                                    guint starter,
                                    const char *moves,
                                    ParlorSearch *search,
                                    GCancellable *cancellable,
                                    GError **error);

/**
 * parlor_game_explain:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks for the reasons for and against a move after a move list.
 */
void parlor_game_explain (ParlorGame *self,
                          guint starter,
                          const char *moves,
                          const char *move,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_game_explain_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.explain].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks, weightiest reason first
 */
GPtrArray *parlor_game_explain_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_explain_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.explain].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks, weightiest reason first
 */
GPtrArray *parlor_game_explain_sync (ParlorGame *self,
                                     guint starter,
                                     const char *moves,
                                     const char *move,
                                     GCancellable *cancellable,
                                     GError **error);

/**
 * parlor_game_overlay:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks what is worth seeing after a move list, such as both sides' threats.
 */
void parlor_game_overlay (ParlorGame *self,
                          guint starter,
                          const char *moves,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_game_overlay_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *parlor_game_overlay_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_overlay_sync:
 * @self: a game
 * @starter: who moved first: 1 or 2
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *parlor_game_overlay_sync (
    ParlorGame *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

/**
 * parlor_game_get_rival_weakest:
 * @self: a game
 *
 * Returns: the lowest strength at which level "rival" plays
 *
 * Since: 0.2
 */
guint parlor_game_get_rival_weakest (ParlorGame *self);

/**
 * parlor_game_get_rival_strongest:
 * @self: a game
 *
 * Returns: the highest
 *
 * Since: 0.2
 */
guint parlor_game_get_rival_strongest (ParlorGame *self);

/**
 * parlor_game_get_puzzle_table:
 * @self: a game
 *
 * Returns: (transfer none) (nullable): the table for puzzles, or `NULL` if the game has none
 *
 * Since: 0.2
 */
ParlorTable *parlor_game_get_puzzle_table (ParlorGame *self);

/**
 * parlor_game_get_puzzle_themes:
 * @self: a game
 *
 * Returns: (transfer none) (element-type ParlorTheme): the themes of the game's puzzles
 *
 * Since: 0.2
 */
GPtrArray *parlor_game_get_puzzle_themes (ParlorGame *self);

/**
 * parlor_game_read_progress:
 * @self: a game
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reads how the person's play at this game has gone. It does not wait for rounds that are yet to be
 * reviewed.
 *
 * Since: 0.2
 */
void parlor_game_read_progress (ParlorGame *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/**
 * parlor_game_read_progress_finish:
 * @self: a game
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Game.read_progress].
 *
 * Returns: (transfer full): the progress
 *
 * Since: 0.2
 */
ParlorProgress *
parlor_game_read_progress_finish (ParlorGame *self, GAsyncResult *result, GError **error);

/**
 * parlor_game_read_progress_sync:
 * @self: a game
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Game.read_progress].
 *
 * Returns: (transfer full): the progress
 *
 * Since: 0.2
 */
ParlorProgress *
parlor_game_read_progress_sync (ParlorGame *self, GCancellable *cancellable, GError **error);

G_END_DECLS
