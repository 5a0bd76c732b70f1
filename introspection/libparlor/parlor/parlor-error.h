/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The errors of calls to the service. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <glib.h>

G_BEGIN_DECLS

#define PARLOR_ERROR (parlor_error_quark ())

/**
 * ParlorError:
 * @PARLOR_ERROR_FAILED: a refusal that has no code of its own
 * @PARLOR_ERROR_STALE: the table has changed since that revision
 * @PARLOR_ERROR_GAME_OVER: the round is finished
 * @PARLOR_ERROR_NOT_YOUR_TURN: the computer is thinking, or it is the friend's turn
 * @PARLOR_ERROR_INVALID_MOVE: the text names no move of this game
 * @PARLOR_ERROR_ILLEGAL_MOVE: the move can't be played now
 * @PARLOR_ERROR_NOTHING_TO_UNDO: there is nothing to take back
 * @PARLOR_ERROR_NOTHING_TO_REDO: there is nothing to play again
 * @PARLOR_ERROR_STORAGE: the change could not be saved, so it was not made
 * @PARLOR_ERROR_INVALID_ARGUMENT: an unknown level, table or option, or a value out of range
 * @PARLOR_ERROR_LIMITS_EXCEEDED: a string is too long, or too many searches are waiting
 * @PARLOR_ERROR_UNAVAILABLE: the service could not be reached, and nothing was done
 * @PARLOR_ERROR_NO_REPLY: the service did not answer, and may have carried out the call
 * @PARLOR_ERROR_PLUGIN: the game's plugin is faulty; the message names its file. Since: 0.2
 * @PARLOR_ERROR_NOT_ALLOWED: the table's kind forbids the call. Since: 0.2
 * @PARLOR_ERROR_NO_PUZZLE: no mistake is due, or no puzzle has that theme. Since: 0.2
 * @PARLOR_ERROR_INVALID_INVITATION: the text holds no invitation, or only a part. Since: 0.2
 * @PARLOR_ERROR_OWN_INVITATION: the invitation was made here. Since: 0.2
 * @PARLOR_ERROR_EXPIRED: the invitation is too old. Since: 0.2
 * @PARLOR_ERROR_REFUSED: the invitation is used, withdrawn or wrong. Since: 0.2
 * @PARLOR_ERROR_UNREACHABLE: the friend's machine does not answer. Since: 0.2
 * @PARLOR_ERROR_IMPOSTOR: another machine than the friend's answered. Since: 0.2
 * @PARLOR_ERROR_OTHER_RELEASE: the friend's Parlor speaks another protocol. Since: 0.2
 * @PARLOR_ERROR_NO_GAME: the invitation's game is not installed here. Since: 0.2
 * @PARLOR_ERROR_FRIEND_LACKS_GAME: the friend's Parlor does not have the game. Since: 0.2
 * @PARLOR_ERROR_CANNOT_LISTEN: a foreign address, a port in use, or no network. Since: 0.2
 * @PARLOR_ERROR_NO_LINK: parlor-link is not installed, or can't be started. Since: 0.2
 *
 * Why a call failed. A cancelled call ends in `G_IO_ERROR_CANCELLED`.
 *
 * The message of a refusal is the service's, in English, without the error's name in front:
 * "column 4 is full; play 1, 2, 3, 5, 6 or 7".
 */
typedef enum {
  PARLOR_ERROR_FAILED,
  PARLOR_ERROR_STALE,
  PARLOR_ERROR_GAME_OVER,
  PARLOR_ERROR_NOT_YOUR_TURN,
  PARLOR_ERROR_INVALID_MOVE,
  PARLOR_ERROR_ILLEGAL_MOVE,
  PARLOR_ERROR_NOTHING_TO_UNDO,
  PARLOR_ERROR_NOTHING_TO_REDO,
  PARLOR_ERROR_STORAGE,
  PARLOR_ERROR_INVALID_ARGUMENT,
  PARLOR_ERROR_LIMITS_EXCEEDED,
  PARLOR_ERROR_UNAVAILABLE,
  PARLOR_ERROR_NO_REPLY,
  PARLOR_ERROR_PLUGIN,
  PARLOR_ERROR_NOT_ALLOWED,
  PARLOR_ERROR_NO_PUZZLE,
  PARLOR_ERROR_INVALID_INVITATION,
  PARLOR_ERROR_OWN_INVITATION,
  PARLOR_ERROR_EXPIRED,
  PARLOR_ERROR_REFUSED,
  PARLOR_ERROR_UNREACHABLE,
  PARLOR_ERROR_IMPOSTOR,
  PARLOR_ERROR_OTHER_RELEASE,
  PARLOR_ERROR_NO_GAME,
  PARLOR_ERROR_FRIEND_LACKS_GAME,
  PARLOR_ERROR_CANNOT_LISTEN,
  PARLOR_ERROR_NO_LINK,
} ParlorError;

/**
 * parlor_error_quark:
 *
 * The domain of [error@Error].
 *
 * Returns: its quark
 */
GQuark parlor_error_quark (void);

G_END_DECLS
