/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What is said of a friend on another machine. Each of these takes a table of any kind, and gives
 * NULL where it has nothing to say of it. */

#pragma once

#include "wording.h"

/* What the friend has done about a request to take a move back. */
typedef enum {
  WORDING_ANSWERED, /* one of the next two */
  WORDING_ALLOWED,
  WORDING_DECLINED,
  WORDING_LAPSED,
  WORDING_WITHDRAWN, /* their own */
} WordingAnswer;

/* "Nobody is invited", "Waiting for your friend", "NAME has left": while no friend is linked. */
const char *wording_vacancy (ParlorTable *table);
/* "NAME is connected", "NAME is not connected": while one is. */
const char *wording_connection (ParlorTable *table);
/* That the friend has accepted the invitation. */
const char *wording_arrival (ParlorTable *table);
/* Why waiting will not connect the friend, and what to try. */
const char *wording_link_trouble (ParlorTable *table);
/* That trouble, or else what waits for the friend's return. While they count as connected there is
 * nothing to say, unless a delivery is overdue. */
const char *wording_delivery (ParlorTable *table, gboolean is_overdue);
/* Sentences on the vacancy or the connection, and on the delivery. */
char *wording_link (ParlorTable *table);
/* Who has asked to take a move back. */
const char *wording_request (ParlorTable *table);
const char *wording_answer (ParlorTable *table, WordingAnswer answer);
/* Until when the open invitation works. */
char *wording_expiry (ParlorTable *table);
/* "Last round: You won." */
char *wording_last_round (ParlorRound *round, ParlorTable *table);
/* The same for the round that stayed on the board when one of the two left. */
char *wording_parting_result (ParlorTable *table);
char *wording_leave_cost (ParlorTable *table);

/* What to do with an invitation, and what two machines need to meet. */
const char *wording_invitation_advice (void);
const char *wording_network_advice (void);
char *wording_own_name (const char *name);
const char *wording_paste_request (void);
const char *wording_address_request (void);
/* That the open invitation was made earlier, or elsewhere. */
const char *wording_invitation_unknown (void);

/* Why the person can't move. */
const char *wording_no_remote_table (void);
const char *wording_no_friend (void);
const char *wording_friends_turn (ParlorTable *table);
/* wording_error() for a call to a table, which may be NULL. A friend can be its cause. */
char *wording_table_error (ParlorClient *client, ParlorTable *table, const GError *error);
/* An error of inviting, inspecting, joining or reaching, with what to try. */
char *wording_link_error (ParlorClient *client, const GError *error);
