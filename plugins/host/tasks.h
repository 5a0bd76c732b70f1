/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lets plain, blocking-style code ask the rules of a plugin that runs in a host.
 *
 * Such code runs as a task. When it asks something that the host has yet to answer, it gets
 * FAULT_PENDING, and must give up having changed nothing. Once the answer is there, the task is
 * attempted again from its start, and gets further. A plugin's tasks run one at a time and in
 * order, so a slow plugin holds up only its own. */

#pragma once

#include "host.h"

typedef struct TaskQueue TaskQueue;
typedef struct Task Task;

typedef enum {
  TASK_LOADING, /* the plugin, or one of its saved rounds */
  TASK_CALL,
} TaskKind;

/* Begins an attempt, always from the main loop. */
typedef void (*TaskFunc) (gpointer user_data);

/* The pool must be freed first, and each task before that. */
TaskQueue *task_queue_new (HostPool *pool);
void task_queue_free (TaskQueue *queue);

unsigned task_queue_count (const TaskQueue *queue, TaskKind kind);
/* For how long the plugin has kept the first task waiting for one answer. */
GTimeSpan task_queue_get_delay (const TaskQueue *queue);

/* For the task that is being attempted, which keeps the answer. */
GVariant *task_queue_ask (TaskQueue *queue, const Question *question, GError **error);

Task *task_new (TaskQueue *queue, TaskKind kind, TaskFunc attempt, gpointer user_data);
/* Ends it, done or not, and gives the next its turn. */
void task_free (Task *task);

/* It has asked something, and will be attempted again. */
bool task_is_waiting (const Task *task);
