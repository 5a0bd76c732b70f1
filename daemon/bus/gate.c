/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/gate.h"

#include "bus/reply.h"
#include "refusal.h"

#define MAX_CALLS_PER_PLUGIN 1024

/* A call as a task. */
typedef struct {
  GList link;
  Gate *gate;
  sd_bus_message *call;
  const Rules *rules;
  Task *task;
  bool is_returning;
} Turn;

struct Gate {
  const Catalog *catalog;
  const ObjectTree *objects;
  SearchQueue *searches;

  GQueue waiting;   /* of calls, for a plugin to load */
  GQueue returning; /* of calls that were handed back, and have not come by again */

  GQueue turns;  /* of Turn */
  Turn *running; /* whose call has just been let through */
};

static void
hand_back (sd_bus_message *call)
{
  sd_bus_enqueue_for_read (sd_bus_message_get_bus (call), call);
}

static void
send_round (Gate *gate, sd_bus_message *call)
{
  g_queue_push_tail (&gate->returning, sd_bus_message_ref (call));
  hand_back (call);
}

/* Calls about outside games */

static void
end_turn (Turn *turn)
{
  g_queue_unlink (&turn->gate->turns, &turn->link);
  task_free (turn->task);
  sd_bus_message_unref (turn->call);
  g_free (turn);
}

static void
attempt_call (gpointer user_data)
{
  Turn *turn = user_data;

  turn->is_returning = true;
  hand_back (turn->call);
}

static void
add_turn (Gate *gate, sd_bus_message *call, const Rules *rules, TaskFunc attempt)
{
  Turn *turn = g_new (Turn, 1);

  *turn = (Turn) { { .data = turn }, gate, sd_bus_message_ref (call), rules };
  turn->task = task_new (game_get_tasks (rules), TASK_CALL, attempt, turn);
  g_queue_push_tail_link (&gate->turns, &turn->link);
}

static void
queue_call (Gate *gate, sd_bus_message *call, const Rules *rules)
{
  g_autoptr (GError) error = NULL;

  if (task_queue_count (game_get_tasks (rules), TASK_CALL) < MAX_CALLS_PER_PLUGIN) {
    add_turn (gate, call, rules, attempt_call);
  } else {
    refuse (&error, REFUSAL_LIMITS_EXCEEDED,
            "%d calls already wait for the plugin of %s; wait for their answers",
            MAX_CALLS_PER_PLUGIN, rules->plugin.id);
    reply_error (call, error);
  }
}

static bool
is_cancel (sd_bus_message *call)
{
  return g_str_equal (sd_bus_message_get_path (call), BUS_PATH) &&
         sd_bus_message_is_method_call (call, NULL, "Cancel") > 0 &&
         sd_bus_message_has_signature (call, "u") > 0;
}

static void
attempt_cancel (gpointer user_data)
{
  Turn *turn = user_data;

  sd_bus_message_rewind (turn->call, true);
  search_queue_drop_token (turn->gate->searches, turn->call,
                           arguments_read_number (turn->call, SD_BUS_TYPE_UINT32),
                           turn->rules->module);
  end_turn (turn);
}

/* It overtakes the caller's searches that are still here, so it is done again behind them. */
static void
repeat_cancel (Gate *gate, sd_bus_message *cancel)
{
  const char *sender = sd_bus_message_get_sender (cancel);
  g_autoptr (GPtrArray) modules = g_ptr_array_new ();

  for (GList *link = gate->turns.tail; link != NULL; link = link->prev) {
    const Turn *turn = link->data;

    if (g_strcmp0 (sd_bus_message_get_sender (turn->call), sender) == 0 &&
        !is_cancel (turn->call) && !g_ptr_array_find (modules, turn->rules->module, NULL)) {
      g_ptr_array_add (modules, turn->rules->module);
      add_turn (gate, cancel, turn->rules, attempt_cancel);
    }
  }
}

static Turn *
find_returning_turn (const Gate *gate, const sd_bus_message *call)
{
  for (GList *link = gate->turns.head; link != NULL; link = link->next) {
    Turn *turn = link->data;

    if (turn->call == call && turn->is_returning)
      return turn;
  }
  return NULL;
}

void
gate_forget_game (Gate *gate, const Rules *rules)
{
  GList *next;

  for (GList *link = gate->turns.head; link != NULL; link = next) {
    Turn *turn = link->data;

    next = link->next;
    if (turn->rules != rules)
      continue;
    if (turn->is_returning)
      g_queue_push_head (&gate->returning, sd_bus_message_ref (turn->call));
    else if (!is_cancel (turn->call))
      send_round (gate, turn->call);
    end_turn (turn);
  }
}

/* Calls while plugins load */

static bool
must_wait (const Gate *gate, sd_bus_message *call)
{
  const char *path = sd_bus_message_get_path (call);
  const Object *object = object_tree_find (gate->objects, path);
  const Rules *rules = object != NULL ? object->rules : NULL;

  if (object == NULL && g_str_has_prefix (path, BUS_PATH "/"))
    return catalog_is_loading (gate->catalog);
  if (rules != NULL && catalog_is_replacing (gate->catalog, rules->module))
    return true;
  return rules == NULL && catalog_is_worth_waiting_for (gate->catalog);
}

void
gate_settle (Gate *gate)
{
  GList *next;

  for (GList *link = gate->waiting.head; link != NULL; link = next) {
    next = link->next;
    if (!must_wait (gate, link->data)) {
      g_queue_unlink (&gate->waiting, link);
      g_queue_push_tail_link (&gate->returning, link);
      hand_back (link->data);
    }
  }
}

bool
gate_admit (Gate *gate, sd_bus_message *call)
{
  gate->running = find_returning_turn (gate, call);
  if (gate->running != NULL) {
    gate->running->is_returning = false;
    return true;
  }

  /* A new call must not overtake those that have waited. */
  if (g_queue_remove (&gate->returning, call)) {
    sd_bus_message_unref (call);
  } else {
    gate_settle (gate);
    if (gate->returning.length > 0) {
      send_round (gate, call);
      return false;
    }
  }

  if (must_wait (gate, call)) {
    g_queue_push_tail (&gate->waiting, sd_bus_message_ref (call));
    return false;
  }

  const Object *object = object_tree_find (gate->objects, sd_bus_message_get_path (call));
  if (object != NULL && object->rules != NULL && game_get_tasks (object->rules) != NULL) {
    queue_call (gate, call, object->rules);
    return false;
  }
  if (is_cancel (call))
    repeat_cancel (gate, call);
  return true;
}

void
gate_end_call (Gate *gate)
{
  Turn *turn = g_steal_pointer (&gate->running);

  if (turn != NULL && !task_is_waiting (turn->task))
    end_turn (turn);
}

bool
gate_holds_calls (const Gate *gate)
{
  return gate->waiting.length + gate->returning.length + gate->turns.length > 0;
}

Gate *
gate_new (const Catalog *catalog, const ObjectTree *objects, SearchQueue *searches)
{
  Gate *gate = g_new (Gate, 1);

  *gate = (Gate) { catalog, objects, searches };
  return gate;
}

static void
turn_away (gpointer call)
{
  g_autoptr (GError) error = g_error_new_literal (REFUSAL, REFUSAL_CANCELLED, LEAVING_MESSAGE);

  reply_error (call, error);
  sd_bus_message_unref (call);
}

void
gate_free (Gate *gate)
{
  while (gate->turns.head != NULL)
    gate_forget_game (gate, ((Turn *) gate->turns.head->data)->rules);
  g_queue_clear_full (&gate->returning, turn_away);
  g_queue_clear_full (&gate->waiting, turn_away);
  g_free (gate);
}
