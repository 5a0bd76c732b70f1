/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What every front end says, translated.
 *
 * A const result is static; any other is the caller's. A title has no full stop and a sentence has
 * one. Nothing is markup. Players are 1 and 2. A table says what they are called, and may be NULL
 * for a board that belongs to none. The program binds the text domain. */

#pragma once

#include "echo.h"
#include "keypad.h"
#include "typed-move.h"

#include <parlor/parlor.h>

/* Players */

/* Whether player 1 is "you", as the only person here. If not, the players go by their numbers. */
gboolean wording_says_you (ParlorTable *table);
/* The name that a sentence calls a player by; or NULL. */
const char *wording_name (guint player, ParlorTable *table);
/* "You", "Computer", "Your friend", "Player 2": what they are called without one. */
const char *wording_role (guint player, ParlorTable *table);
/* Makes a title static that has a name or a small number in it. There are few of those. */
const char *wording_intern (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Titles */

/* "Normal", "Two players". A level or rank that is not known is its own title. */
const char *wording_level (const char *level);
/* "8 × 7", "Renju": what a choice within its family calls a game. */
const char *wording_variant (ParlorGame *game);
/* "Expert"; "No rank" for NULL. */
const char *wording_rank (const char *rank);
/* "Counted", "Assisted", "Practice" */
const char *wording_standing (ParlorStanding standing);
/* The name, or else the role. */
const char *wording_player (guint player, ParlorTable *table);
/* "Your turn", "The computer is thinking…", "Player 2’s turn" */
const char *wording_turn (guint player, ParlorTable *table);
const char *wording_thinking (void);
/* "You won", "You resigned", "Player 2 won", "Draw" */
const char *wording_result (ParlorState state, gboolean resigned, ParlorTable *table);
const char *wording_named_result (ParlorState state,
                                  gboolean resigned,
                                  const char *const names[2],
                                  ParlorTable *table);
const char *wording_round_result (ParlorRound *round, ParlorTable *table);
/* "Rules", "Scoring", "Strategy", "Questions" */
const char *wording_topic (const char *topic);
/* "New best score", for one flag. */
const char *wording_achievement (ParlorAchievements achievement);

/* A table */

/* "Four in a row, Normal" */
char *wording_table (ParlorTable *table);
/* Its wording_turn(), wording_result() or wording_puzzle_state(), or why it can't go on. */
const char *wording_table_state (ParlorTable *table);
/* "Four in a row, Normal: Your turn, move 5" */
char *wording_table_status (ParlorTable *table);
/* A sentence or two on what the table is for; NULL if its plugin says nothing of the level. */
const char *wording_description (ParlorTable *table);
/* The same, for a place where no heading names the level. */
const char *wording_introduction (ParlorTable *table);
/* Why no move can be played, where nobody is to move. */
const char *wording_no_more_moves (ParlorTable *table);
/* "3 wins, 1 loss, 0 draws", or with two players the tally. */
char *wording_record (ParlorTable *table);
/* Gives each figure of the record that the table keeps, such as "Best score" and "1,500". Where the
 * players go by their numbers, their wins get the caller's titles. */
typedef void (*WordingFigureFunc) (const char *title, const char *value, gpointer data);
void wording_figures (ParlorTable *table,
                      const char *first_wins,
                      const char *second_wins,
                      WordingFigureFunc func,
                      gpointer data);
/* "A win now earns 1,500 points"; NULL where nothing can be earned. */
char *wording_prospect (ParlorTable *table);
/* "Expert rank at 300 points"; NULL where no rank is left to earn. */
char *wording_next_rank (ParlorTable *table);
/* "Assisted" or "Practice", with the reason where that may surprise; NULL if the round counts. */
const char *wording_round_standing (ParlorTable *table);
/* Sentences on the result, the score and what it set anew. The round is over. */
char *wording_round_end (ParlorTable *table);
/* What the table's "event" signal tells, said while it is emitted; NULL for one that is not known.
 */
char *wording_event (ParlorTable *table, const char *signal, GVariant *arguments);

/* A sentence on parlor_table_get_cost(); NULL where that is nothing. */
const char *wording_cost (ParlorTable *table, ParlorAction action);
char *wording_practice_cost (ParlorTable *table);
char *wording_clear_cost (ParlorTable *table);

/* Ratings and puzzles */

/* "1520", or "1520?" while it is provisional; NULL at a table without a rating. */
char *wording_rating (ParlorTable *table);
/* "Rating 1520", "Strength 1400", "2 wins": what there is to say of a player here; or NULL. */
char *wording_player_figure (guint player, ParlorTable *table);
/* "Your rating is now 1520 (+20)."; NULL unless the round or the puzzle has changed it. */
char *wording_rating_change (ParlorTable *table);

/* These need a table with a puzzle. */

/* "Win in 3 moves", "Not this one", "Solved" */
const char *wording_puzzle_state (ParlorTable *table);
/* Sentences on where it is from and how hard, how the attempt stands, and at last its themes. */
char *wording_puzzle (ParlorTable *table);

/* Progress */

/* "1520, up 140 since 3 Jan 2027", for an array of ParlorRatingPoint; or that there is none yet. */
char *wording_rating_trend (GPtrArray *points);
/* "84% accuracy in the last 12 rounds.", or that there are none, or that more are to come. */
char *wording_recent_accuracy (ParlorProgress *progress);
/* Sentences on both ratings and the accuracy. */
char *wording_progress (ParlorGame *game, ParlorProgress *progress);
/* "Missed 4 of 9" */
char *wording_misses (ParlorTheme *theme);
/* "3 to try now", or when there will be some. */
char *wording_mistakes (ParlorProgress *progress);

/* The board, in words for speech */

/* How many of its pieces a player has yet to play. */
guint wording_pieces_left (ParlorGame *game, ParlorPosition *position, guint player);
/* "Black" or "White", in a game of stones; else NULL. */
const char *wording_color (ParlorGame *game, guint starter, guint player);
/* "column 4", or a cell's name. */
char *wording_move_name (ParlorGame *game, const char *move);
/* "The computer played column 4, row 2." The index counts from 0. */
char *wording_move (ParlorGame *game, ParlorPosition *position, guint index, ParlorTable *table);
/* wording_move() for the last move, then wording_limits(); or that there is none. */
char *wording_last_move (ParlorGame *game, ParlorPosition *position, ParlorTable *table);
/* "b2, center: empty", "d1: yours, last move" */
char *
wording_cell (ParlorGame *game, ParlorPosition *position, const char *cell, ParlorTable *table);
/* "Column 4, from the bottom: yours, computer’s". The column counts from 0. */
char *wording_column (ParlorGame *game, ParlorPosition *position, guint column, ParlorTable *table);
/* "top left" */
char *wording_block (ParlorGame *game, guint block);
/* What the rules ask of the next move: "Next board: top left.", "Forbidden: h8, e11."; or NULL. */
char *wording_limits (ParlorGame *game, ParlorPosition *position);
/* "Sends the opponent to: top left."; NULL where the move sends nobody anywhere. */
char *wording_destination (ParlorGame *game, ParlorPosition *position, const char *move);
/* The whole board, a sentence a line. */
char *wording_board (ParlorGame *game, ParlorPosition *position, ParlorTable *table);

/* The coach */

/* "win in 5", "draw", "loss in 3"; "win within 5" for a bound; "looks good (+25)" if unproved. */
char *wording_evaluation (ParlorGame *game, ParlorEvaluation *evaluation);
/* "W5", "=", "L3", or an estimate in hundredths, "+25": about three characters, for a cell. */
char *wording_evaluation_short (ParlorEvaluation *evaluation);
/* "Best", "Slower", "Mistake" */
const char *wording_verdict (ParlorReviewStep *step);
/* The texts of an overlay, with a line for each side that names it; or that there is none. */
char *wording_overlay (GPtrArray *marks, ParlorTable *table);
/* Whether a move fell short of another. The step may be NULL. */
gboolean wording_had_better (ParlorReviewStep *step);
/* The marks of the weightiest reason against a move, or for it. There may be none. */
GPtrArray *wording_pick_reason (GPtrArray *marks, gboolean is_against);
/* One sentence on a move: why it was poor, or else what speaks for it, if anything does. */
char *wording_reason (ParlorReviewStep *step);
/* "Best was column 4: win in 3." and why. */
char *wording_better (ParlorGame *game, ParlorReviewStep *step);
/* "Hint: column 4." and why. */
char *wording_hint (ParlorGame *game, const char *move, GPtrArray *reasons);

/* These take an array of ParlorEvaluation, best first. */

#define WORDING_MAX_BEST_MOVES 5
/* How many are as good as the first; and how many a board should show. */
guint wording_count_best (GPtrArray *values);
guint wording_count_shown (GPtrArray *values);
/* "Best is column 3 or column 4: draw."; with NULL, that they are being worked out. */
char *wording_analysis (ParlorGame *game, GPtrArray *values);

/* Trouble */

char *wording_notice (ParlorClient *client, ParlorNotice *notice);
const char *wording_no_history (void);
/* That the service has stalled. */
const char *wording_waiting (void);
/* That the service can't be reached, and why. */
char *wording_unreachable (const char *cause);
/* Why nothing can be saved; NULL while the saves are open. */
const char *wording_saves (ParlorSaves saves);
const char *wording_game_gone (void);
/* Why the table can't go on: its game has gone, or its plugin is faulty. NULL while it can. */
char *wording_halt (ParlorTable *table);
/* The same where the game has gone because that file gives a reason. */
char *wording_failed_plugin (ParlorPluginFile *plugin);
/* Why a move, or a click on a cell, is not legal, and what would be. The move is as typed. */
char *wording_refusal (ParlorGame *game, ParlorPosition *position, const char *move);
/* A sentence for any error of libparlor. For a refused move, wording_refusal() says more. */
char *wording_error (ParlorClient *client, const GError *error);

/* Lists */

/* Adds more, unless that is NULL or empty, and before it the separator, unless the text is empty.
 */
void wording_append (GString *text, const char *separator, const char *more);
/* "1, 2 or 3" */
char *wording_choices (const char *const *items);
/* Asks for a move: lists the legal ones, or where they are more gives examples. */
char *wording_legal_moves (ParlorPosition *position, guint most_listed);
/* "1, 2, 3" */
char *wording_list (const char *const *items);
