/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The service's fixed words as enumerations. Each value's nick is its word on the bus. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib-object.h>

G_BEGIN_DECLS

/**
 * ParlorState:
 * @PARLOR_STATE_PLAYING: still open
 * @PARLOR_STATE_PLAYER1_WON: won by player 1, the person
 * @PARLOR_STATE_PLAYER2_WON: won by player 2, the computer or the second person
 * @PARLOR_STATE_DRAWN: over, and won by nobody
 *
 * Where a round, or one block of a board, stands.
 */
typedef enum {
  PARLOR_STATE_PLAYING,
  PARLOR_STATE_PLAYER1_WON,
  PARLOR_STATE_PLAYER2_WON,
  PARLOR_STATE_DRAWN,
} ParlorState;

/**
 * ParlorStanding:
 * @PARLOR_STANDING_COUNTED: the result counts in full
 * @PARLOR_STANDING_ASSISTED: the person had advice or took a move back, so a win or a draw scores
 * nothing
 * @PARLOR_STANDING_PRACTICE: the round changes no statistics
 *
 * How a round counts. It only falls during a round.
 */
typedef enum {
  PARLOR_STANDING_COUNTED,
  PARLOR_STANDING_ASSISTED,
  PARLOR_STANDING_PRACTICE,
} ParlorStanding;

/**
 * ParlorAchievements:
 * @PARLOR_ACHIEVEMENTS_NONE: nothing new
 * @PARLOR_ACHIEVEMENTS_BEST_SCORE: a new best score
 * @PARLOR_ACHIEVEMENTS_BEST_STREAK: a new longest streak
 * @PARLOR_ACHIEVEMENTS_RANK: a new rank
 *
 * What the end of a round set anew.
 */
typedef enum {
  PARLOR_ACHIEVEMENTS_NONE = 0,
  PARLOR_ACHIEVEMENTS_BEST_SCORE = 1 << 0,
  PARLOR_ACHIEVEMENTS_BEST_STREAK = 1 << 1,
  PARLOR_ACHIEVEMENTS_RANK = 1 << 2,
} ParlorAchievements;

/**
 * ParlorOutcome:
 * @PARLOR_OUTCOME_UNKNOWN: nothing is proved
 * @PARLOR_OUTCOME_WIN: a proved win
 * @PARLOR_OUTCOME_LOSS: a proved loss
 * @PARLOR_OUTCOME_DRAW: a proved draw
 *
 * What a move leads to, for the side that makes it.
 */
typedef enum {
  PARLOR_OUTCOME_UNKNOWN,
  PARLOR_OUTCOME_WIN,
  PARLOR_OUTCOME_LOSS,
  PARLOR_OUTCOME_DRAW,
} ParlorOutcome;

/**
 * ParlorVerdict:
 * @PARLOR_VERDICT_GOOD: not proved, and estimated to be near the best
 * @PARLOR_VERDICT_BEST: no move was better
 * @PARLOR_VERDICT_SLOWER: the same outcome, but a later win or a sooner loss
 * @PARLOR_VERDICT_DOUBTFUL: not proved, and estimated to be worse than the best
 * @PARLOR_VERDICT_MISTAKE: proved to change the result
 *
 * What a review says of a move.
 */
typedef enum {
  PARLOR_VERDICT_GOOD,
  PARLOR_VERDICT_BEST,
  PARLOR_VERDICT_SLOWER,
  PARLOR_VERDICT_DOUBTFUL,
  PARLOR_VERDICT_MISTAKE,
} ParlorVerdict;

/**
 * ParlorShape:
 * @PARLOR_SHAPE_TARGET: a ring around each cell
 * @PARLOR_SHAPE_LINE: a line that joins the cells
 * @PARLOR_SHAPE_DANGER: a cross over each cell
 *
 * How to draw a mark. A shape that this library does not know reads as a target.
 */
typedef enum {
  PARLOR_SHAPE_TARGET,
  PARLOR_SHAPE_LINE,
  PARLOR_SHAPE_DANGER,
} ParlorShape;

/**
 * ParlorBoardStyle:
 * @PARLOR_BOARD_STYLE_GRID: a flat grid
 * @PARLOR_BOARD_STYLE_DROP: an upright board that pieces fall into
 * @PARLOR_BOARD_STYLE_BLOCKS: a grid of small boards
 * @PARLOR_BOARD_STYLE_LAYERS: a stack of grids
 *
 * How to draw a board. A style that this library does not know reads as a grid.
 */
typedef enum {
  PARLOR_BOARD_STYLE_GRID,
  PARLOR_BOARD_STYLE_DROP,
  PARLOR_BOARD_STYLE_BLOCKS,
  PARLOR_BOARD_STYLE_LAYERS,
} ParlorBoardStyle;

/**
 * ParlorPieceStyle:
 * @PARLOR_PIECE_STYLE_STROKES: O and X
 * @PARLOR_PIECE_STYLE_DISCS: plain and striped discs
 * @PARLOR_PIECE_STYLE_STONES: black stones for the starter and white ones for the other player,
 *   which on a grid lie where its lines cross. Since: 0.2
 *
 * How to draw the pieces. A style that this library does not know reads as strokes.
 */
typedef enum {
  PARLOR_PIECE_STYLE_STROKES,
  PARLOR_PIECE_STYLE_DISCS,
  PARLOR_PIECE_STYLE_STONES,
} ParlorPieceStyle;

/**
 * ParlorSaves:
 * @PARLOR_SAVES_UNAVAILABLE: the saves can't be opened
 * @PARLOR_SAVES_OPEN: changes can be saved
 * @PARLOR_SAVES_BUSY: a service on another bus holds the saves
 * @PARLOR_SAVES_NEWER: a later release wrote the saves
 *
 * Whether the service can save, and if not, why it refuses every change. A reason that this library
 * does not know reads as unavailable.
 */
typedef enum {
  PARLOR_SAVES_UNAVAILABLE,
  PARLOR_SAVES_OPEN,
  PARLOR_SAVES_BUSY,
  PARLOR_SAVES_NEWER,
} ParlorSaves;

/**
 * ParlorTableKind:
 * @PARLOR_TABLE_KIND_OTHER: a kind that this library does not know
 * @PARLOR_TABLE_KIND_COMPUTER: a person against one of the game's levels
 * @PARLOR_TABLE_KIND_TWO_PLAYER: two people at this machine
 * @PARLOR_TABLE_KIND_PUZZLE: a person solving puzzles, against the best defence
 * @PARLOR_TABLE_KIND_REMOTE: a person against a friend on another machine
 *
 * What a table is for. Its rules are best read from its occupants and costs.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_TABLE_KIND_OTHER,
  PARLOR_TABLE_KIND_COMPUTER,
  PARLOR_TABLE_KIND_TWO_PLAYER,
  PARLOR_TABLE_KIND_PUZZLE,
  PARLOR_TABLE_KIND_REMOTE,
} ParlorTableKind;

/**
 * ParlorOccupant:
 * @PARLOR_OCCUPANT_OTHER: someone whose moves are not made here
 * @PARLOR_OCCUPANT_PERSON: a person at this machine
 * @PARLOR_OCCUPANT_COMPUTER: the computer
 * @PARLOR_OCCUPANT_FRIEND: a person at another machine
 *
 * Who sits in one of a table's two seats.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_OCCUPANT_OTHER,
  PARLOR_OCCUPANT_PERSON,
  PARLOR_OCCUPANT_COMPUTER,
  PARLOR_OCCUPANT_FRIEND,
} ParlorOccupant;

/**
 * ParlorAction:
 * @PARLOR_ACTION_ADVICE: a hint, an analysis or the overlay
 * @PARLOR_ACTION_UNDO: taking back a move
 * @PARLOR_ACTION_RESIGN: giving up the round
 * @PARLOR_ACTION_NEW_ROUND: starting or setting up another round; the cost is to this one
 * @PARLOR_ACTION_SECOND_STARTS: letting player 2 start the next round; the cost is to that one
 *
 * What a person may have to be warned of.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_ACTION_ADVICE,
  PARLOR_ACTION_UNDO,
  PARLOR_ACTION_RESIGN,
  PARLOR_ACTION_NEW_ROUND,
  PARLOR_ACTION_SECOND_STARTS,
} ParlorAction;

/**
 * ParlorCost:
 * @PARLOR_COST_NONE: nothing
 * @PARLOR_COST_ASSISTED: the round becomes assisted
 * @PARLOR_COST_PRACTICE: the round becomes practice
 * @PARLOR_COST_LOSS: a loss is recorded
 * @PARLOR_COST_DISCARD: the running round is dropped, with no record
 * @PARLOR_COST_FAILED: the attempt at the puzzle fails
 * @PARLOR_COST_FORBIDDEN: the table refuses the action
 * @PARLOR_COST_CONSENT: the friend is asked, and must agree
 *
 * What an action costs.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_COST_NONE,
  PARLOR_COST_ASSISTED,
  PARLOR_COST_PRACTICE,
  PARLOR_COST_LOSS,
  PARLOR_COST_DISCARD,
  PARLOR_COST_FAILED,
  PARLOR_COST_FORBIDDEN,
  PARLOR_COST_CONSENT,
} ParlorCost;

/**
 * ParlorPluginState:
 * @PARLOR_PLUGIN_STATE_LOADED: it works
 * @PARLOR_PLUGIN_STATE_REFUSED: it gives no game, because it is no plugin or breaks a law
 * @PARLOR_PLUGIN_STATE_FAULTED: it has crashed, hung or given a wrong answer; it keeps its games
 *
 * What came of a plugin file.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_PLUGIN_STATE_LOADED,
  PARLOR_PLUGIN_STATE_REFUSED,
  PARLOR_PLUGIN_STATE_FAULTED,
} ParlorPluginState;

/**
 * ParlorPuzzleGoal:
 * @PARLOR_PUZZLE_GOAL_WIN: win within so many moves
 * @PARLOR_PUZZLE_GOAL_HOLD: keep the draw for so many moves
 *
 * What a puzzle asks for.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_PUZZLE_GOAL_WIN,
  PARLOR_PUZZLE_GOAL_HOLD,
} ParlorPuzzleGoal;

/**
 * ParlorPuzzleSource:
 * @PARLOR_PUZZLE_SOURCE_COLLECTION: the game's collection
 * @PARLOR_PUZZLE_SOURCE_DAILY: the same, as the puzzle of the day
 * @PARLOR_PUZZLE_SOURCE_MISTAKE: one of the person's own rounds
 *
 * Where a puzzle comes from.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_PUZZLE_SOURCE_COLLECTION,
  PARLOR_PUZZLE_SOURCE_DAILY,
  PARLOR_PUZZLE_SOURCE_MISTAKE,
} ParlorPuzzleSource;

/**
 * ParlorPuzzleResult:
 * @PARLOR_PUZZLE_RESULT_OPEN: not decided yet
 * @PARLOR_PUZZLE_RESULT_SOLVED: solved with no wrong move and no advice
 * @PARLOR_PUZZLE_RESULT_FAILED: a wrong move was made, or advice was taken, or the person gave up
 *
 * How an attempt at a puzzle went.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_PUZZLE_RESULT_OPEN,
  PARLOR_PUZZLE_RESULT_SOLVED,
  PARLOR_PUZZLE_RESULT_FAILED,
} ParlorPuzzleResult;

/**
 * ParlorPuzzleCourse:
 * @PARLOR_PUZZLE_COURSE_ON_TRACK: no move on the board is wrong, and the goal lies ahead
 * @PARLOR_PUZZLE_COURSE_WRONG: the person's last move was wrong, and must be taken back
 * @PARLOR_PUZZLE_COURSE_REACHED: the goal is reached
 *
 * How the moves on the board stand, whatever the result of the attempt.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_PUZZLE_COURSE_ON_TRACK,
  PARLOR_PUZZLE_COURSE_WRONG,
  PARLOR_PUZZLE_COURSE_REACHED,
} ParlorPuzzleCourse;

/**
 * ParlorFriendLink:
 * @PARLOR_FRIEND_LINK_NONE: there is no friend, and no invitation
 * @PARLOR_FRIEND_LINK_INVITED: an invitation is open
 * @PARLOR_FRIEND_LINK_CONNECTED: the friend's machine is connected
 * @PARLOR_FRIEND_LINK_AWAY: it can't be reached now; the person may move, and the move waits
 * @PARLOR_FRIEND_LINK_LEFT: the friend has ended the link
 *
 * How a remote table is linked to a friend.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_FRIEND_LINK_NONE,
  PARLOR_FRIEND_LINK_INVITED,
  PARLOR_FRIEND_LINK_CONNECTED,
  PARLOR_FRIEND_LINK_AWAY,
  PARLOR_FRIEND_LINK_LEFT,
} ParlorFriendLink;

/**
 * ParlorFriendTrouble:
 * @PARLOR_FRIEND_TROUBLE_NONE: nothing that is known
 * @PARLOR_FRIEND_TROUBLE_RELEASE: the friend's Parlor speaks another version of the protocol
 * @PARLOR_FRIEND_TROUBLE_NO_GAME: the friend's Parlor does not have this game now
 * @PARLOR_FRIEND_TROUBLE_MISMATCH: the two machines disagree about the round
 * @PARLOR_FRIEND_TROUBLE_NO_LINK: parlor-link can't be started on this machine
 *
 * Why waiting alone will not connect a friend.
 *
 * Since: 0.2
 */
typedef enum {
  PARLOR_FRIEND_TROUBLE_NONE,
  PARLOR_FRIEND_TROUBLE_RELEASE,
  PARLOR_FRIEND_TROUBLE_NO_GAME,
  PARLOR_FRIEND_TROUBLE_MISMATCH,
  PARLOR_FRIEND_TROUBLE_NO_LINK,
} ParlorFriendTrouble;

/**
 * parlor_state_to_string:
 * @state: a state
 *
 * Returns: (transfer none): its word on the bus, such as "player1-won"
 */
const char *parlor_state_to_string (ParlorState state);

/**
 * parlor_standing_to_string:
 * @standing: a standing
 *
 * Returns: (transfer none): its word on the bus, such as "assisted"
 */
const char *parlor_standing_to_string (ParlorStanding standing);

/**
 * parlor_outcome_to_string:
 * @outcome: an outcome
 *
 * Returns: (transfer none): its word on the bus, such as "win"
 */
const char *parlor_outcome_to_string (ParlorOutcome outcome);

/**
 * parlor_verdict_to_string:
 * @verdict: a verdict
 *
 * Returns: (transfer none): its word on the bus, such as "mistake"
 */
const char *parlor_verdict_to_string (ParlorVerdict verdict);

/**
 * parlor_shape_to_string:
 * @shape: a shape
 *
 * Returns: (transfer none): its word on the bus, such as "line"
 */
const char *parlor_shape_to_string (ParlorShape shape);

/**
 * parlor_plugin_state_to_string:
 * @state: a plugin's state
 *
 * Returns: (transfer none): its word on the bus, such as "refused"
 *
 * Since: 0.2
 */
const char *parlor_plugin_state_to_string (ParlorPluginState state);

/**
 * parlor_puzzle_goal_to_string:
 * @goal: a puzzle's goal
 *
 * Returns: (transfer none): its word on the bus, such as "hold"
 *
 * Since: 0.2
 */
const char *parlor_puzzle_goal_to_string (ParlorPuzzleGoal goal);

/**
 * parlor_puzzle_source_to_string:
 * @source: a puzzle's source
 *
 * Returns: (transfer none): its word on the bus, such as "daily"
 *
 * Since: 0.2
 */
const char *parlor_puzzle_source_to_string (ParlorPuzzleSource source);

/**
 * parlor_puzzle_result_to_string:
 * @result: a puzzle's result
 *
 * Returns: (transfer none): its word on the bus, such as "solved"
 *
 * Since: 0.2
 */
const char *parlor_puzzle_result_to_string (ParlorPuzzleResult result);

/**
 * parlor_puzzle_course_to_string:
 * @course: a puzzle's course
 *
 * Returns: (transfer none): its word on the bus, such as "wrong"
 *
 * Since: 0.2
 */
const char *parlor_puzzle_course_to_string (ParlorPuzzleCourse course);

/**
 * parlor_friend_link_to_string:
 * @link: how a friend is linked
 *
 * Returns: (transfer none): its word on the bus, such as "away"
 *
 * Since: 0.2
 */
const char *parlor_friend_link_to_string (ParlorFriendLink link);

G_END_DECLS
