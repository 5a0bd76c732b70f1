/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "tasks.h"

struct TaskQueue {
  HostPool *pool;
  GQueue tasks;
  unsigned counts[TASK_CALL + 1];
  guint turn;     /* the source that will attempt the first */
  Host *host;     /* that has the open question */
  bool is_wanted; /* its task is still there */
};

typedef struct {
  Question question;
  GVariant *value;
  GError *error;
} Answer;

struct Task {
  GList link;
  TaskQueue *queue;
  TaskKind kind;
  TaskFunc attempt;
  gpointer user_data;
  GArray *answers; /* the last is empty while the task waits */
  GError *hang;    /* that it has sat through behind another task */
};

static void
answer_clear (gpointer data)
{
  Answer *answer = data;

  g_clear_pointer (&answer->value, g_variant_unref);
  g_clear_error (&answer->error);
}

static gboolean
on_turn (gpointer user_data)
{
  TaskQueue *queue = user_data;
  const Task *first = g_queue_peek_head (&queue->tasks);

  queue->turn = 0;
  if (first != NULL)
    first->attempt (first->user_data);
  return G_SOURCE_REMOVE;
}

static void
give_turn (TaskQueue *queue)
{
  if (queue->turn == 0 && queue->host == NULL && queue->tasks.length > 0)
    queue->turn = g_idle_add_full (G_PRIORITY_DEFAULT, on_turn, queue, NULL);
}

static void
on_answered (GVariant *value, const GError *error, gpointer user_data)
{
  TaskQueue *queue = user_data;

  if (queue->is_wanted) {
    GArray *answers = ((Task *) g_queue_peek_head (&queue->tasks))->answers;
    Answer *answer = &g_array_index (answers, Answer, answers->len - 1);

    answer->value = value != NULL ? g_variant_ref (value) : NULL;
    answer->error = error != NULL ? g_error_copy (error) : NULL;
  }

  /* Or else the waits would add up, task after task. */
  for (GList *link = queue->tasks.head; link != NULL; link = link->next) {
    Task *task = link->data;

    if (g_error_matches (error, FAULT, FAULT_HANG) && task->hang == NULL)
      task->hang = g_error_copy (error);
  }

  queue->host = NULL;
  queue->is_wanted = false;
  give_turn (queue);
}

static bool
are_same (const Question *a, const Question *b)
{
  return a->kind == b->kind && a->game == b->game && a->move == b->move &&
         a->moves.length == b->moves.length && move_list_begins_with (&a->moves, &b->moves);
}

GVariant *
task_queue_ask (TaskQueue *queue, const Question *question, GError **error)
{
  static const HostHandlers handlers = { .done = on_answered };
  Task *task = g_queue_peek_head (&queue->tasks);

  g_assert (task != NULL && queue->host == NULL);
  for (unsigned i = 0; i < task->answers->len; i++) {
    const Answer *answer = &g_array_index (task->answers, Answer, i);

    if (are_same (&answer->question, question)) {
      if (answer->error != NULL)
        g_propagate_error (error, g_error_copy (answer->error));
      return answer->value;
    }
  }

  if (task->hang != NULL) {
    g_propagate_error (error, g_error_copy (task->hang));
    return NULL;
  }

  g_array_append_vals (task->answers, &(Answer) { *question }, 1);
  queue->host = host_pool_ask (queue->pool, question, &handlers, queue);
  queue->is_wanted = true;
  g_set_error_literal (error, FAULT, FAULT_PENDING, "it has yet to answer");
  return NULL;
}

TaskQueue *
task_queue_new (HostPool *pool)
{
  TaskQueue *queue = g_new0 (TaskQueue, 1);

  queue->pool = pool;
  return queue;
}

void
task_queue_free (TaskQueue *queue)
{
  g_assert (queue->tasks.length == 0);
  g_clear_handle_id (&queue->turn, g_source_remove);
  g_free (queue);
}

unsigned
task_queue_count (const TaskQueue *queue, TaskKind kind)
{
  return queue->counts[kind];
}

GTimeSpan
task_queue_get_delay (const TaskQueue *queue)
{
  return queue->host != NULL ? host_get_time_taken (queue->host) : 0;
}

Task *
task_new (TaskQueue *queue, TaskKind kind, TaskFunc attempt, gpointer user_data)
{
  Task *task = g_new (Task, 1);

  *task = (Task) { { .data = task }, queue, kind, attempt, user_data };
  task->answers = g_array_new (FALSE, FALSE, sizeof (Answer));
  g_array_set_clear_func (task->answers, answer_clear);
  g_queue_push_tail_link (&queue->tasks, &task->link);
  queue->counts[kind]++;
  if (queue->tasks.length == 1)
    give_turn (queue);
  return task;
}

void
task_free (Task *task)
{
  TaskQueue *queue = task->queue;
  bool was_first = queue->tasks.head == &task->link;

  g_queue_unlink (&queue->tasks, &task->link);
  queue->counts[task->kind]--;
  g_array_unref (task->answers);
  g_clear_error (&task->hang);
  g_free (task);

  if (was_first) {
    queue->is_wanted = false;
    give_turn (queue);
  }
}

bool
task_is_waiting (const Task *task)
{
  return task->queue->tasks.head == &task->link && task->queue->is_wanted;
}
