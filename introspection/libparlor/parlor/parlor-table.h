/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* One game at one level: its round, its record, and the calls that change them. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-game.h>
#include <parlor/parlor-puzzle.h>
#include <parlor/parlor-round.h>
#include <parlor/parlor-score-part.h>
#include <parlor/parlor-statistics.h>

G_BEGIN_DECLS

/**
 * PARLOR_MAX_NAME_LENGTH:
 *
 * The most characters that a player's name may have.
 *
 * Since: 0.2
 */
#define PARLOR_MAX_NAME_LENGTH 32

/**
 * PARLOR_REVISION_ANY:
 *
 * In place of a revision: make the change whatever the table holds by then.
 */
#define PARLOR_REVISION_ANY (-1)

#define PARLOR_TYPE_TABLE (parlor_table_get_type ())
G_DECLARE_FINAL_TYPE (ParlorTable, parlor_table, PARLOR, TABLE, ParlorObject)

/**
 * parlor_table_get_id:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:id]: the game's id and the level, with a slash between
 *   them
 */
const char *parlor_table_get_id (ParlorTable *self);

/**
 * parlor_table_get_game:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): the game; `NULL` only once the program has let go of both
 *   the client and the game
 */
ParlorGame *parlor_table_get_game (ParlorTable *self);

/**
 * parlor_table_get_level:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:level]: "easy", "normal", "hard", "perfect" or
 *   "two-player"
 */
const char *parlor_table_get_level (ParlorTable *self);

/**
 * parlor_table_get_two_player:
 * @self: a table
 *
 * Returns: [property@Table:two-player]: whether player 2 is a person, and not the computer
 */
gboolean parlor_table_get_two_player (ParlorTable *self);

/**
 * parlor_table_get_kind:
 * @self: a table
 *
 * Returns: [property@Table:kind]: what the table is for
 *
 * Since: 0.2
 */
ParlorTableKind parlor_table_get_kind (ParlorTable *self);

/**
 * parlor_table_get_occupant:
 * @self: a table
 * @player: 1 or 2
 *
 * Returns: who makes that player's moves
 *
 * Since: 0.2
 */
ParlorOccupant parlor_table_get_occupant (ParlorTable *self, guint player);

/**
 * parlor_table_is_person:
 * @self: a table
 * @player: 1 or 2; or 0, which is who is to move once a round is over
 *
 * Returns: whether a person at this machine makes that player's moves
 *
 * Since: 0.2
 */
gboolean parlor_table_is_person (ParlorTable *self, guint player);

/**
 * parlor_table_get_keeps_score:
 * @self: a table
 *
 * Returns: whether a win here earns a score, and scores earn a rank
 *
 * Since: 0.2
 */
gboolean parlor_table_get_keeps_score (ParlorTable *self);

/**
 * parlor_table_get_keeps_streak:
 * @self: a table
 *
 * Returns: whether wins in a row are counted here
 *
 * Since: 0.2
 */
gboolean parlor_table_get_keeps_streak (ParlorTable *self);

/**
 * parlor_table_get_cost:
 * @self: a table
 * @action: something that a person can do there
 *
 * What a front end should say before that action. It can change with any [signal@Object::changed].
 *
 * Returns: what the action would cost now
 *
 * Since: 0.2
 */
ParlorCost parlor_table_get_cost (ParlorTable *self, ParlorAction action);

/**
 * parlor_table_get_description:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:description]: how the level plays,
 *   translated; `NULL` with two players
 */
const char *parlor_table_get_description (ParlorTable *self);

/**
 * parlor_table_get_ranks:
 * @self: a table
 *
 * Returns: (transfer none): the ranks that can be earned here, lowest first
 */
const char *const *parlor_table_get_ranks (ParlorTable *self);

/**
 * parlor_table_get_rank_score:
 * @self: a table
 * @rank: one of [method@Table.get_ranks]
 *
 * Returns: the score that earns the rank, or 0 if it can't be earned here
 */
guint parlor_table_get_rank_score (ParlorTable *self, const char *rank);

/**
 * parlor_table_get_position:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:position]; add a reference to keep it past the next
 *   change
 */
ParlorPosition *parlor_table_get_position (ParlorTable *self);

/**
 * parlor_table_get_moves:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:moves], which lasts as long as the position
 */
const char *const *parlor_table_get_moves (ParlorTable *self);

/**
 * parlor_table_get_legal_moves:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:legal-moves], which lasts as long as the position
 */
const char *const *parlor_table_get_legal_moves (ParlorTable *self);

/**
 * parlor_table_get_board:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:board], which lasts as long as the position
 */
const char *const *parlor_table_get_board (ParlorTable *self);

/**
 * parlor_table_get_starter:
 * @self: a table
 *
 * Returns: [property@Table:starter]: who moved, or moves, first: 1 or 2
 */
guint parlor_table_get_starter (ParlorTable *self);

/**
 * parlor_table_get_to_move:
 * @self: a table
 *
 * Returns: [property@Table:to-move]: whose turn it is: 1 or 2, or 0 once the round is over
 */
guint parlor_table_get_to_move (ParlorTable *self);

/**
 * parlor_table_get_state:
 * @self: a table
 *
 * Returns: [property@Table:state]: where the round stands
 */
ParlorState parlor_table_get_state (ParlorTable *self);

/**
 * parlor_table_get_thinking:
 * @self: a table
 *
 * Returns: [property@Table:thinking]: whether it is the computer's turn
 */
gboolean parlor_table_get_thinking (ParlorTable *self);

/**
 * parlor_table_get_fault:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:fault]: why a faulty plugin keeps the round
 *   from going on
 *
 * Since: 0.2
 */
const char *parlor_table_get_fault (ParlorTable *self);

/**
 * parlor_table_get_running:
 * @self: a table
 *
 * Returns: [property@Table:running]: whether the round has a move, and is not over
 */
gboolean parlor_table_get_running (ParlorTable *self);

/**
 * parlor_table_get_resigned:
 * @self: a table
 *
 * Returns: [property@Table:resigned]: whether the round ended by resignation
 */
gboolean parlor_table_get_resigned (ParlorTable *self);

/**
 * parlor_table_get_score:
 * @self: a table
 *
 * Returns: [property@Table:score]: the round's score, 0 until it is won
 */
guint parlor_table_get_score (ParlorTable *self);

/**
 * parlor_table_get_score_parts:
 * @self: a table
 *
 * Returns: (transfer none) (element-type ParlorScorePart): [property@Table:score-parts]: the parts
 *   that add up to the score, or while the round runs, to what the soonest win would earn
 */
GPtrArray *parlor_table_get_score_parts (ParlorTable *self);

/**
 * parlor_table_get_achievements:
 * @self: a table
 *
 * Returns: [property@Table:achievements]: what the end of this round set anew
 */
ParlorAchievements parlor_table_get_achievements (ParlorTable *self);

/**
 * parlor_table_get_standing:
 * @self: a table
 *
 * Returns: [property@Table:standing]: how the round counts
 */
ParlorStanding parlor_table_get_standing (ParlorTable *self);

/**
 * parlor_table_get_at_stake:
 * @self: a table
 *
 * Returns: [property@Table:at-stake]: whether a new round, or resigning, would now record a loss
 *   against the computer
 */
gboolean parlor_table_get_at_stake (ParlorTable *self);

/**
 * parlor_table_get_can_undo:
 * @self: a table
 *
 * Returns: [property@Table:can-undo]: whether there is something to take back
 */
gboolean parlor_table_get_can_undo (ParlorTable *self);

/**
 * parlor_table_get_can_redo:
 * @self: a table
 *
 * Returns: [property@Table:can-redo]: whether an undo can be reversed
 */
gboolean parlor_table_get_can_redo (ParlorTable *self);

/**
 * parlor_table_get_statistics:
 * @self: a table
 *
 * Returns: (transfer none): [property@Table:statistics]: the table's record
 */
ParlorStatistics *parlor_table_get_statistics (ParlorTable *self);

/**
 * parlor_table_get_rank:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:rank]: the rank earned here: "expert", "pro"
 *   or `NULL`
 */
const char *parlor_table_get_rank (ParlorTable *self);

/**
 * parlor_table_get_revision:
 * @self: a table
 *
 * Returns: [property@Table:revision]: a number that grows whenever the moves or the state change,
 *   or a round starts
 */
gint64 parlor_table_get_revision (ParlorTable *self);

/**
 * parlor_table_get_updated:
 * @self: a table
 *
 * Returns: [property@Table:updated]: when the round last changed, in microseconds since 1970; 0 if
 *   it never has
 */
gint64 parlor_table_get_updated (ParlorTable *self);

/* A change is made at the revision that the table shows, or at the one given to its _at form. */

/**
 * parlor_table_play:
 * @self: a table
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Plays for the person whose turn it is. The call ends after the computer's answer; the person's
 * own move shows on the table at once.
 */
void parlor_table_play (ParlorTable *self,
                        const char *move,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/**
 * parlor_table_play_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.play].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *parlor_table_play_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_play_sync:
 * @self: a table
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.play].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *parlor_table_play_sync (ParlorTable *self,
                              const char *move,
                              GCancellable *cancellable,
                              GError **error);

/**
 * parlor_table_play_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.play] at a given revision. With a revision, it is safe to repeat.
 */
void parlor_table_play_at (ParlorTable *self,
                           gint64 revision,
                           const char *move,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_play_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.play_at].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *parlor_table_play_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_play_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @move: a move
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.play_at].
 *
 * Returns: (transfer full): the computer's answer, which is empty where there is none
 */
char *parlor_table_play_at_sync (ParlorTable *self,
                                 gint64 revision,
                                 const char *move,
                                 GCancellable *cancellable,
                                 GError **error);

/**
 * parlor_table_new_round:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Clears the board. While [property@Table:at-stake] is set, this records a loss.
 */
void parlor_table_new_round (ParlorTable *self,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/**
 * parlor_table_new_round_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.new_round].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_new_round_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_new_round_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.new_round].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_new_round_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_set_up:
 * @self: a table
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list that leaves the round unfinished, and makes it practice
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.new_round], with a starter or from a position.
 */
void parlor_table_set_up (ParlorTable *self,
                          guint starter,
                          const char *moves,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_table_set_up_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_up].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_set_up_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_set_up_sync:
 * @self: a table
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list that leaves the round unfinished, and makes it practice
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_up].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_set_up_sync (
    ParlorTable *self, guint starter, const char *moves, GCancellable *cancellable, GError **error);

/**
 * parlor_table_set_up_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.set_up] at a given revision.
 */
void parlor_table_set_up_at (ParlorTable *self,
                             gint64 revision,
                             guint starter,
                             const char *moves,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/**
 * parlor_table_set_up_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_up_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_set_up_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_set_up_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @starter: 1 or 2, or 0 for the default
 * @moves: (nullable): a move list
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_up_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_set_up_at_sync (ParlorTable *self,
                                      gint64 revision,
                                      guint starter,
                                      const char *moves,
                                      GCancellable *cancellable,
                                      GError **error);

/**
 * parlor_table_resign:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Ends the round. Against the computer the person loses; with two players, the one to move.
 */
void parlor_table_resign (ParlorTable *self,
                          GCancellable *cancellable,
                          GAsyncReadyCallback callback,
                          gpointer user_data);

/**
 * parlor_table_resign_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.resign].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_resign_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_resign_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.resign].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_resign_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_resign_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.resign] at a given revision.
 */
void parlor_table_resign_at (ParlorTable *self,
                             gint64 revision,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/**
 * parlor_table_resign_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.resign_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_resign_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_resign_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.resign_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_resign_at_sync (ParlorTable *self,
                                      gint64 revision,
                                      GCancellable *cancellable,
                                      GError **error);

/**
 * parlor_table_undo:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Goes back to the last earlier position in which a person was to move. After a resignation it
 * takes back only that.
 */
void parlor_table_undo (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/**
 * parlor_table_undo_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.undo].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_undo_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_undo_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.undo].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_undo_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_undo_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.undo] at a given revision.
 */
void parlor_table_undo_at (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_undo_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.undo_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_undo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_undo_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.undo_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_undo_at_sync (ParlorTable *self,
                                    gint64 revision,
                                    GCancellable *cancellable,
                                    GError **error);

/**
 * parlor_table_redo:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reverses one undo, as long as no new move has been played.
 */
void parlor_table_redo (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/**
 * parlor_table_redo_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.redo].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_redo_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_redo_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.redo].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_redo_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_redo_at:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Table.redo] at a given revision.
 */
void parlor_table_redo_at (ParlorTable *self,
                           gint64 revision,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_redo_at_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.redo_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_redo_at_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_redo_at_sync:
 * @self: a table
 * @revision: the revision that the caller saw, or [const@REVISION_ANY]
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.redo_at].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_redo_at_sync (ParlorTable *self,
                                    gint64 revision,
                                    GCancellable *cancellable,
                                    GError **error);

/**
 * parlor_table_hint:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Asks for the best move that the game can find. A hint is advice, and lowers
 * [property@Table:standing]. It fails with `PARLOR_ERROR_STALE` if the round changes meanwhile.
 */
void parlor_table_hint (ParlorTable *self,
                        GCancellable *cancellable,
                        GAsyncReadyCallback callback,
                        gpointer user_data);

/**
 * parlor_table_hint_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *parlor_table_hint_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_hint_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.hint].
 *
 * Returns: (transfer full): the move
 */
char *parlor_table_hint_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_analyze:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.analyze] on this position. It is advice, and goes stale, as a hint does.
 */
void parlor_table_analyze (ParlorTable *self,
                           ParlorSearch *search,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_analyze_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *parlor_table_analyze_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_analyze_sync:
 * @self: a table
 * @search: (nullable): options for the search
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.analyze].
 *
 * Returns: (transfer container) (element-type ParlorEvaluation): the legal moves, best first
 */
GPtrArray *parlor_table_analyze_sync (ParlorTable *self,
                                      ParlorSearch *search,
                                      GCancellable *cancellable,
                                      GError **error);

/**
 * parlor_table_overlay:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * [method@Game.overlay] on this position. It is advice, as a hint is.
 */
void parlor_table_overlay (ParlorTable *self,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_overlay_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *parlor_table_overlay_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_overlay_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.overlay].
 *
 * Returns: (transfer container) (element-type ParlorMark): the marks
 */
GPtrArray *parlor_table_overlay_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_history:
 * @self: a table
 * @before: 0 for the newest rounds, or the id of the last round of the page before
 * @limit: the most rounds to give, from 1 to 1,000
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Reads a page of the finished rounds.
 */
void parlor_table_history (ParlorTable *self,
                           guint64 before,
                           guint limit,
                           GCancellable *cancellable,
                           GAsyncReadyCallback callback,
                           gpointer user_data);

/**
 * parlor_table_history_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.history].
 *
 * Returns: (transfer container) (element-type ParlorRound): the rounds, newest first
 */
GPtrArray *parlor_table_history_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_history_sync:
 * @self: a table
 * @before: 0 for the newest rounds, or the id of the last round of the page before
 * @limit: the most rounds to give, from 1 to 1,000
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.history].
 *
 * Returns: (transfer container) (element-type ParlorRound): the rounds, newest first
 */
GPtrArray *parlor_table_history_sync (
    ParlorTable *self, guint64 before, guint limit, GCancellable *cancellable, GError **error);

/**
 * parlor_table_clear_record:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Forgets the table's statistics, rank and history. Its round stays.
 */
void parlor_table_clear_record (ParlorTable *self,
                                GCancellable *cancellable,
                                GAsyncReadyCallback callback,
                                gpointer user_data);

/**
 * parlor_table_clear_record_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.clear_record].
 *
 * Returns: whether it was done
 */
gboolean parlor_table_clear_record_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_clear_record_sync:
 * @self: a table
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.clear_record].
 *
 * Returns: whether it was done
 */
gboolean
parlor_table_clear_record_sync (ParlorTable *self, GCancellable *cancellable, GError **error);

/**
 * parlor_table_get_start:
 * @self: a table
 *
 * Returns: [property@Table:start]
 *
 * Since: 0.2
 */
guint parlor_table_get_start (ParlorTable *self);

/**
 * parlor_table_get_name_of:
 * @self: a table
 * @player: 1 or 2
 *
 * Gets one of [property@Table:names].
 *
 * Returns: (transfer none) (nullable): the name, which is plain text; `NULL` for the default
 *
 * Since: 0.2
 */
const char *parlor_table_get_name_of (ParlorTable *self, guint player);

/**
 * parlor_table_set_names:
 * @self: a table
 * @first: (nullable): player 1's name; empty or `NULL` for the default
 * @second: (nullable): player 2's
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Names the players. White space is tidied and control characters are dropped; a name that is then
 * longer than `PARLOR_MAX_NAME_LENGTH` fails.
 *
 * Since: 0.2
 */
void parlor_table_set_names (ParlorTable *self,
                             const char *first,
                             const char *second,
                             GCancellable *cancellable,
                             GAsyncReadyCallback callback,
                             gpointer user_data);

/**
 * parlor_table_set_names_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_names].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_set_names_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_set_names_sync:
 * @self: a table
 * @first: (nullable): player 1's name; empty or `NULL` for the default
 * @second: (nullable): player 2's
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_names].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_set_names_sync (ParlorTable *self,
                                      const char *first,
                                      const char *second,
                                      GCancellable *cancellable,
                                      GError **error);

/**
 * parlor_table_get_rating:
 * @self: a table
 *
 * Returns: [property@Table:rating]
 *
 * Since: 0.2
 */
double parlor_table_get_rating (ParlorTable *self);

/**
 * parlor_table_get_rating_deviation:
 * @self: a table
 *
 * Returns: [property@Table:rating-deviation]
 *
 * Since: 0.2
 */
double parlor_table_get_rating_deviation (ParlorTable *self);

/**
 * parlor_table_get_provisional:
 * @self: a table
 *
 * Returns: [property@Table:provisional]
 *
 * Since: 0.2
 */
gboolean parlor_table_get_provisional (ParlorTable *self);

/**
 * parlor_table_get_rating_change:
 * @self: a table
 *
 * Returns: [property@Table:rating-change]
 *
 * Since: 0.2
 */
int parlor_table_get_rating_change (ParlorTable *self);

/**
 * parlor_table_get_strength:
 * @self: a table
 *
 * Returns: [property@Table:strength]
 *
 * Since: 0.2
 */
guint parlor_table_get_strength (ParlorTable *self);

/**
 * parlor_table_get_held_strength:
 * @self: a table
 *
 * Returns: [property@Table:held-strength]
 *
 * Since: 0.2
 */
guint parlor_table_get_held_strength (ParlorTable *self);

/**
 * parlor_table_hold_rival:
 * @self: a table
 * @revision: the revision that the change is meant for, or `PARLOR_REVISION_ANY`
 * @rating: a strength from the rival's weakest to its strongest, or 0 to let it follow the person
 *   again
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Holds the rival at a strength, and starts a new round. Rounds against a held rival leave the
 * rating alone.
 *
 * Since: 0.2
 */
void parlor_table_hold_rival (ParlorTable *self,
                              gint64 revision,
                              guint rating,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/**
 * parlor_table_hold_rival_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.hold_rival].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_hold_rival_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_hold_rival_sync:
 * @self: a table
 * @revision: the revision that the change is meant for, or `PARLOR_REVISION_ANY`
 * @rating: a strength from the rival's weakest to its strongest, or 0 to let it follow the person
 *   again
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.hold_rival].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_hold_rival_sync (
    ParlorTable *self, gint64 revision, guint rating, GCancellable *cancellable, GError **error);

/**
 * parlor_table_get_puzzle:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:puzzle]
 *
 * Since: 0.2
 */
ParlorPuzzle *parlor_table_get_puzzle (ParlorTable *self);

/**
 * parlor_table_get_puzzle_theme:
 * @self: a table
 *
 * Returns: (transfer none) (nullable): [property@Table:puzzle-theme]
 *
 * Since: 0.2
 */
const char *parlor_table_get_puzzle_theme (ParlorTable *self);

/**
 * parlor_table_set_puzzle:
 * @self: a table
 * @revision: the revision that the change is meant for, or `PARLOR_REVISION_ANY`
 * @source: where to take it from; not looked at if there is an @id
 * @theme: (nullable): the id of a theme that it must have
 * @id: (nullable): the id of the very puzzle to set
 * @cancellable: (nullable): a cancellable
 * @callback: (scope async): called when the call is over
 * @user_data: data for @callback
 *
 * Sets another puzzle. [method@Table.new_round] then keeps to the theme, and to the mistakes while
 * any are due.
 *
 * Since: 0.2
 */
void parlor_table_set_puzzle (ParlorTable *self,
                              gint64 revision,
                              ParlorPuzzleSource source,
                              const char *theme,
                              const char *id,
                              GCancellable *cancellable,
                              GAsyncReadyCallback callback,
                              gpointer user_data);

/**
 * parlor_table_set_puzzle_finish:
 * @self: a table
 * @result: the result given to the callback
 * @error: return location for an error
 *
 * Finishes [method@Table.set_puzzle].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_set_puzzle_finish (ParlorTable *self, GAsyncResult *result, GError **error);

/**
 * parlor_table_set_puzzle_sync:
 * @self: a table
 * @revision: the revision that the change is meant for, or `PARLOR_REVISION_ANY`
 * @source: where to take it from; not looked at if there is an @id
 * @theme: (nullable): the id of a theme that it must have
 * @id: (nullable): the id of the very puzzle to set
 * @cancellable: (nullable): a cancellable
 * @error: return location for an error
 *
 * The blocking form of [method@Table.set_puzzle].
 *
 * Returns: whether it was done
 *
 * Since: 0.2
 */
gboolean parlor_table_set_puzzle_sync (ParlorTable *self,
                                       gint64 revision,
                                       ParlorPuzzleSource source,
                                       const char *theme,
                                       const char *id,
                                       GCancellable *cancellable,
                                       GError **error);

G_END_DECLS
