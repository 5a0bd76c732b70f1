/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What every front end says, translated.
 *
 * A const result is static; any other is the caller's. A title has no full stop and a sentence has
 * one. Nothing is markup. Players are 1 and 2, and two_player tells two people from a person and
 * the computer. The program binds the text domain. */

#pragma once

#include "keypad.h"
#include "wording-echo.h"

#include <parlor/parlor.h>

G_BEGIN_DECLS

/* Titles */

/* "Normal", "Two players". A level or rank that is not known is its own title. */
const char *wording_level (const char *level);
/* "Expert"; "No rank" for NULL. */
const char *wording_rank (const char *rank);
/* "Counted", "Assisted", "Practice" */
const char *wording_standing (ParlorStanding standing);
/* "You", "Computer", "Player 2" */
const char *wording_player (guint player, gboolean two_player);
/* "Your turn", "The computer is thinking…", "Player 2’s turn" */
const char *wording_turn (guint player, gboolean two_player);
/* "You won", "You resigned", "Player 2 won", "Draw" */
const char *wording_result (ParlorState state, gboolean resigned, gboolean two_player);
/* "Rules", "Scoring", "Strategy", "Questions" */
const char *wording_topic (const char *topic);
/* "New best score", for one flag. */
const char *wording_achievement (ParlorAchievements achievement);

/* A table */

/* "Four in a row, Normal" */
char *wording_table (ParlorTable *table);
/* Its wording_turn() or wording_result(). */
const char *wording_table_state (ParlorTable *table);
/* "Four in a row, Normal: Your turn, move 5" */
char *wording_table_status (ParlorTable *table);
/* "3 wins, 1 loss, 0 draws", or with two players the tally. */
char *wording_record (ParlorTable *table);
/* "A win now earns 1,500"; NULL where nothing can be earned. */
char *wording_prospect (ParlorTable *table);
/* "Expert takes 300"; NULL where no rank is left to earn. */
char *wording_next_rank (ParlorTable *table);
/* Sentences on the result, the score and what it set anew. The round is over. */
char *wording_round_end (ParlorTable *table);
/* What the table's "event" signal tells, said while it is emitted; NULL for one that is not known.
 */
char *wording_event (ParlorTable *table, const char *signal, GVariant *arguments);

/* Sentences to say before an action, or NULL where it costs nothing now. */
const char *wording_help_cost (ParlorTable *table); /* a hint, analysis or the overlay */
const char *wording_undo_cost (ParlorTable *table);
const char *wording_new_round_cost (ParlorTable *table);
const char *wording_resign_cost (ParlorTable *table);
const char *wording_computer_start_cost (ParlorTable *table);
char *wording_clear_cost (ParlorTable *table);
/* The button that accepts wording_new_round_cost(), with a mnemonic. */
const char *wording_new_round_verb (ParlorTable *table);

/* The board, in words for speech */

/* Who made the move with this index, counted from 0. */
guint wording_mover (ParlorPosition *position, guint index);
/* "column 4", or a cell's name. */
char *wording_move_name (ParlorGame *game, const char *move);
/* "The computer played column 4, row 2." The index counts from 0. */
char *wording_move (ParlorGame *game, ParlorPosition *position, guint index, gboolean two_player);
/* wording_move() for the last move, then wording_next_block(); or that there is none. */
char *wording_last_move (ParlorGame *game, ParlorPosition *position, gboolean two_player);
/* "b2, center: empty", "d1: yours, last move" */
char *
wording_cell (ParlorGame *game, ParlorPosition *position, const char *cell, gboolean two_player);
/* "Column 4, from the bottom: yours, computer’s". The column counts from 0. */
char *
wording_column (ParlorGame *game, ParlorPosition *position, guint column, gboolean two_player);
/* "top left" */
char *wording_block (ParlorGame *game, guint block);
/* "Next board: top left."; NULL without blocks, or once the round is over. */
char *wording_next_block (ParlorGame *game, ParlorPosition *position);
/* "Sends the opponent to: top left."; NULL where the move sends nobody anywhere. */
char *wording_destination (ParlorGame *game, ParlorPosition *position, const char *move);
/* The whole board, a sentence a line. */
char *wording_board (ParlorGame *game, ParlorPosition *position, gboolean two_player);

/* The coach */

/* The mover's own moves to the end, this one included; 0 unless a win or a loss is proved. */
guint wording_moves_to_end (ParlorEvaluation *evaluation);
/* "win in 5", "draw", "loss in 3"; "win within 5" for a bound; "better (+250)" for an estimate. */
char *wording_evaluation (ParlorGame *game, ParlorEvaluation *evaluation);
/* "W5", "=", "L3", or an estimate in hundredths, "+25": about three characters, for a cell. */
char *wording_evaluation_short (ParlorEvaluation *evaluation);
/* "Best", "Slower", "Mistake" */
const char *wording_verdict (ParlorVerdict verdict);
/* The texts of an array of ParlorMark, as one paragraph; NULL where there is none. */
char *wording_marks (GPtrArray *marks);
/* The texts of an overlay, with a line for each side that names it; or that there is none. */
char *wording_overlay (GPtrArray *marks, gboolean two_player);
/* "Best was column 3 or column 5: win in 4."; NULL where the move was good enough. */
char *wording_better_moves (ParlorGame *game, ParlorReviewStep *step);

/* Trouble */

char *wording_notice (ParlorClient *client, ParlorNotice *notice);
/* That the service has stalled. */
const char *wording_waiting (void);
/* Why nothing can be saved; NULL while the saves are open. */
const char *wording_saves (ParlorSaves saves);
/* Why a move, or a click on a cell, is not legal, and what would be. The move is as typed. */
char *wording_refusal (ParlorGame *game, ParlorPosition *position, const char *move);
/* A sentence for any error of libparlor. For a refused move, wording_refusal() says more. */
char *wording_error (ParlorClient *client, const GError *error);

/* Lists */

/* "1, 2 or 3" */
char *wording_choices (const char *const *items);
/* "1, 2, 3" */
char *wording_list (const char *const *items);

G_END_DECLS
