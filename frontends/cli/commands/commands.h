/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands. */

#pragma once

#include "invocation.h"

/* In the order of the help. The last has no name. */
extern const Command commands[];

const Command *commands_find (const char *name);

/* The index of the word that names the command, wherever the options stand; or -1. */
int commands_locate (const char *const *words);

/* Prints the words that may stand in the last place of a command line, each with a tab and a
 * description. The shells' completions call it. */
void commands_complete (const char *const *words);

gboolean command_play (Invocation *invocation, GError **error);
gboolean command_puzzle (Invocation *invocation, GError **error);

gboolean command_list (Invocation *invocation, GError **error);
gboolean command_show (Invocation *invocation, GError **error);
gboolean command_rules (Invocation *invocation, GError **error);

gboolean command_plugins (Invocation *invocation, GError **error);

gboolean command_status (Invocation *invocation, GError **error);
gboolean command_watch (Invocation *invocation, GError **error);

gboolean command_select (Invocation *invocation, GError **error);
gboolean command_move (Invocation *invocation, GError **error);
gboolean command_new (Invocation *invocation, GError **error);
gboolean command_resign (Invocation *invocation, GError **error);
gboolean command_undo (Invocation *invocation, GError **error);
gboolean command_redo (Invocation *invocation, GError **error);
gboolean command_load (Invocation *invocation, GError **error);
gboolean command_names (Invocation *invocation, GError **error);

gboolean command_invite (Invocation *invocation, GError **error);
gboolean command_join (Invocation *invocation, GError **error);
gboolean command_reach (Invocation *invocation, GError **error);
gboolean command_wait (Invocation *invocation, GError **error);
gboolean command_allow (Invocation *invocation, GError **error);
gboolean command_decline (Invocation *invocation, GError **error);
gboolean command_leave (Invocation *invocation, GError **error);

gboolean command_stats (Invocation *invocation, GError **error);
gboolean command_progress (Invocation *invocation, GError **error);
gboolean command_history (Invocation *invocation, GError **error);
gboolean command_clear (Invocation *invocation, GError **error);

gboolean command_backup (Invocation *invocation, GError **error);
gboolean command_restore (Invocation *invocation, GError **error);

gboolean command_hint (Invocation *invocation, GError **error);
gboolean command_analyze (Invocation *invocation, GError **error);
gboolean command_threats (Invocation *invocation, GError **error);

gboolean command_export (Invocation *invocation, GError **error);
gboolean command_replay (Invocation *invocation, GError **error);
gboolean command_review (Invocation *invocation, GError **error);

gboolean command_solve (Invocation *invocation, GError **error);
gboolean command_engine (Invocation *invocation, GError **error);

/* Starts a round, unless that would record a loss without --resign, and shows the table. */
gboolean command_set_up (Invocation *invocation, guint starter, const char *moves, GError **error);
/* Tells what leaving the table's round costs, or fails where that takes --resign. Gives the
 * revision at which to leave it. */
gboolean command_check_leaving (const Invocation *invocation, gint64 *revision, GError **error);
