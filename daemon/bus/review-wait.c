/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/review-wait.h"

#include "bus/reply.h"
#include "game.h"
#include "refusal.h"

/* Long enough for any one review. */
#define PATIENCE_MS 8000

static void
let_go (ReviewWait *wait)
{
  reviewer_unwatch (wait->reviewer, wait);
  g_clear_handle_id (&wait->timer, g_source_remove);
  g_clear_pointer (&wait->call, sd_bus_message_unref);
}

static void
retry (gpointer user_data)
{
  ReviewWait *wait = user_data;

  wait->is_held_again = false;
  sd_bus_message_rewind (wait->call, true);
  wait->retry (wait->call, wait->user_data);
  if (!wait->is_held_again)
    let_go (wait);
}

static void
on_out_of_patience (gpointer user_data)
{
  ((ReviewWait *) user_data)->timer = 0;
  retry (user_data);
}

bool
review_wait_hold (ReviewWait *wait, sd_bus_message *call, const Rules *rules)
{
  /* The rules of an outside game can't be asked from here, outside the call's task. */
  if (reviewer_catch_up (wait->reviewer, rules) == 0 || game_get_tasks (rules) != NULL)
    return false;

  if (wait->call == NULL) {
    wait->call = sd_bus_message_ref (call);
    wait->timer = g_timeout_add_once (PATIENCE_MS, on_out_of_patience, wait);
    reviewer_watch (wait->reviewer, retry, wait);
  }
  wait->is_held_again = wait->call == call && wait->timer != 0;
  return wait->is_held_again;
}

void
review_wait_clear (ReviewWait *wait)
{
  g_autoptr (GError) error = NULL;

  if (wait->call == NULL)
    return;
  refuse (&error, REFUSAL_CANCELLED, "the table has gone away for now; call again");
  reply_error (wait->call, error);
  let_go (wait);
}
