/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* All that the coach can say. */

#pragma once

#include "kit/remarks.h"

/* Of a move. */
extern const Reason reason_win, reason_missed_win, reason_allows_win, reason_block;
extern const Reason reason_open_four, reason_forbidden_block, reason_four;
extern const Reason reason_chain, reason_missed_chain, reason_allows_chain, reason_stops_chain;
extern const Reason reason_missed_open_four, reason_allows_open_four, reason_stops_open_four;
extern const Reason reason_double_three, reason_open_three, reason_threatens_chain;
extern const Reason reason_open_two, reason_spoils_two;

/* Of a position. */
extern const Reason sign_five, sign_open_three, sign_open_four, sign_chain;
extern const Reason sign_double_three, sign_double_four, sign_overline;
