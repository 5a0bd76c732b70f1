/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What only a remote table does. Each is refused at any other table. */

#pragma once

#include "table/table.h"

/* What a statement has brought, from the least to the most worth telling. */
typedef enum {
  NEWS_NONE,
  NEWS_ANSWERED,
  NEWS_STARTED,
  NEWS_MOVED,
  NEWS_ASKED,
  NEWS_ENDED,
  NEWS_LEFT,
} News;

/* For the person */

bool table_answer_undo (Table *table, bool consents, GError **error);
bool table_leave (Table *table, GError **error);

/* For parlor-link. Those after the first two are refused unless the pairing is the table's. */

bool table_invite (
    Table *table, const char *pairing, const char *contact, int64_t expires, GError **error);
/* The inviter, whose invitation must be the open one, starts the first round. */
bool table_join (
    Table *table, const char *pairing, const char *contact, bool is_inviter, GError **error);
bool table_withdraw_invitation (Table *table, const char *pairing, GError **error);
bool table_set_contact (Table *table, const char *pairing, const char *contact, GError **error);
/* A statement that is refused changes nothing, and one that comes again changes nothing more. */
bool table_deliver (
    Table *table, const char *pairing, const Statement *statement, News *news, GError **error);
/* The friend has left while the two were apart. */
bool table_note_desertion (Table *table, const char *pairing, GError **error);
bool table_check_pairing (const Table *table, const char *pairing, GError **error);

/* This is not saved. */
void table_set_presence (Table *table, Presence presence);
