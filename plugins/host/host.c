/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "host.h"

#include "wire.h"

#include <errno.h>
#include <glib-unix.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

/* Long enough for a script's next question, and short enough to be gone while a person thinks. */
#define KEEP_MS 2000
/* For an answer of the rules, and for a search to end once its time is up or it is told to. */
#define PATIENCE_MS 5000
/* When a level that plays by its own budget is told to stop. With the patience, that is within the
 * 25 seconds for which D-Bus clients wait. */
#define LEVEL_LIMIT_MS 15000
/* A puzzle's proofs take no notice of the clock, so this only catches a plugin that hangs. */
#define PROOF_LIMIT_MS 60000
#define MAX_FRAME_SIZE (64 * 1024 * 1024)
#define READ_SIZE (64 * 1024)

struct HostPool {
  const char *path;
  const char *stamp;
  GPtrArray *hosts; /* the one that answered last is last */
};

struct Host {
  HostPool *pool; /* NULL once it has ended */
  GPid pid;       /* 0 if there is no process */
  int socket;
  guint socket_source;
  guint timer;
  GByteArray *input;
  bool is_ready;

  const HostHandlers *handlers; /* NULL while it rests */
  gpointer user_data;
  QuestionKind kind;
  gint64 asked;
  bool is_stopping;
  GError *failure; /* known before the process has ended */
};

static const char *const activities[] = {
  [QUESTION_LOAD] = "as it was loaded",     [QUESTION_TRY_OUT] = "in its rules",
  [QUESTION_DESCRIBE] = "in its rules",     [QUESTION_DESCRIBE_LINE] = "in its rules",
  [QUESTION_EXPLAIN] = "explaining a move", [QUESTION_OVERLAY] = "showing threats",
  [QUESTION_CHOOSE] = "choosing a move",    [QUESTION_ANALYZE] = "analyzing",
  [QUESTION_REVIEW] = "reviewing a round",  [QUESTION_JUDGE] = "judging a puzzle",
  [QUESTION_HARVEST] = "reviewing a round",
};

static void
set_timer (Host *host, guint milliseconds, GSourceFunc func)
{
  g_clear_handle_id (&host->timer, g_source_remove);
  host->timer = g_timeout_add (milliseconds, func, host);
}

/* Ending */

static void
host_clear (gpointer data)
{
  Host *host = data;

  g_clear_error (&host->failure);
  g_byte_array_unref (host->input);
}

/* The pool holds one reference, and the watch that reaps the process another. */
static void
host_unref (gpointer host)
{
  g_rc_box_release_full (host, host_clear);
}

/* A resting host leaves by itself once its socket closes. */
static void
end (Host *host, const GError *error)
{
  g_ptr_array_remove (host->pool->hosts, host);
  host->pool = NULL;
  g_clear_handle_id (&host->timer, g_source_remove);
  g_clear_handle_id (&host->socket_source, g_source_remove);
  if (host->socket >= 0)
    close (host->socket);

  if (host->handlers != NULL && host->pid != 0)
    kill (host->pid, SIGKILL);
  if (host->handlers != NULL)
    host->handlers->done (NULL, error, host->user_data);
  host_unref (host);
}

static gboolean
on_over (gpointer user_data)
{
  Host *host = user_data;

  host->timer = 0;
  end (host, host->failure);
  return G_SOURCE_REMOVE;
}

static gboolean
on_overdue (gpointer user_data)
{
  Host *host = user_data;

  if (host->is_ready)
    g_set_error (&host->failure, FAULT, FAULT_HANG, "it hung %s", activities[host->kind]);
  else
    g_set_error (&host->failure, FAULT, FAULT_NO_HOST, "its process did not start in time");
  return on_over (host);
}

static void
on_child_ended (GPid pid, int status, gpointer user_data)
{
  Host *host = user_data;
  const char *activity = activities[host->kind];
  FaultCode fault = host->is_ready ? FAULT_CRASH : FAULT_NO_HOST;

  host->pid = 0;
  if (host->pool == NULL)
    return;

  if (WIFSIGNALED (status))
    g_set_error (&host->failure, FAULT, fault, "it crashed %s (%s)", activity,
                 g_strsignal (WTERMSIG (status)));
  else
    g_set_error (&host->failure, FAULT, fault, "it quit %s (status %d)", activity,
                 WEXITSTATUS (status));
  end (host, host->failure);
}

/* Listening */

static void
conclude (Host *host, GVariant *answer, const GError *error)
{
  const HostHandlers *handlers = g_steal_pointer (&host->handlers);

  g_ptr_array_remove (host->pool->hosts, host);
  g_ptr_array_add (host->pool->hosts, host);
  set_timer (host, KEEP_MS, on_over);
  handlers->done (answer, error, host->user_data);
}

static GVariant *
read_value (const GVariantType *type, GBytes *bytes)
{
  return g_variant_ref_sink (g_variant_new_from_bytes (type, bytes, FALSE));
}

/* False if it makes no sense. */
static bool
take_frame (Host *host, FrameKind kind, GBytes *bytes)
{
  g_autoptr (GVariant) value = NULL;
  g_autoptr (GError) error = NULL;
  uint64_t work;
  double fraction;

  if (host->handlers == NULL)
    return false;

  switch (kind) {
  case FRAME_READY:
    host->is_ready = true;
    host->asked = g_get_monotonic_time ();
    return true;
  case FRAME_PROGRESS:
    value = read_value (G_VARIANT_TYPE ("(td)"), bytes);
    g_variant_get (value, "(td)", &work, &fraction);
    if (host->handlers->progress != NULL)
      host->handlers->progress (work, fraction, host->user_data);
    return true;
  case FRAME_STEP:
    value = read_value (G_VARIANT_TYPE (WIRE_JUDGED), bytes);
    if (host->handlers->step != NULL)
      host->handlers->step (value, host->user_data);
    return true;
  case FRAME_ANSWER:
    value = read_value (wire_get_answer_type (host->kind), bytes);
    conclude (host, value, NULL);
    return true;
  case FRAME_FAULT:
    value = read_value (G_VARIANT_TYPE_STRING, bytes);
    error = g_error_new_literal (FAULT, FAULT_LAW, g_variant_get_string (value, NULL));
    conclude (host, NULL, error);
    return true;
  case FRAME_STOPPED:
    error = g_error_new_literal (FAULT, FAULT_NO_HOST, "the search was stopped");
    conclude (host, NULL, error);
    return true;
  default:
    return false;
  }
}

static bool
take_frames (Host *host)
{
  FrameHeader header;

  while (host->input->len >= sizeof header) {
    memcpy (&header, host->input->data, sizeof header);
    if (header.size > MAX_FRAME_SIZE)
      return false;
    if (host->input->len < sizeof header + header.size)
      break;

    g_autoptr (GBytes) bytes = g_bytes_new (host->input->data + sizeof header, header.size);
    g_byte_array_remove_range (host->input, 0, sizeof header + header.size);
    if (!take_frame (host, header.kind, bytes))
      return false;
  }
  return true;
}

static gboolean
on_readable (int fd, GIOCondition condition, gpointer user_data)
{
  Host *host = user_data;
  guint8 buffer[READ_SIZE];
  ssize_t count = recv (fd, buffer, sizeof buffer, MSG_DONTWAIT);

  if (count < 0 && (errno == EAGAIN || errno == EINTR))
    return G_SOURCE_CONTINUE;
  if (count > 0) {
    g_byte_array_append (host->input, buffer, count);
    if (take_frames (host))
      return G_SOURCE_CONTINUE;
  }

  /* If it is dying anyway, the signal changes nothing, and its status will tell the cause. */
  host->socket_source = 0;
  kill (host->pid, SIGKILL);
  if (host->handlers == NULL)
    end (host, NULL);
  return G_SOURCE_REMOVE;
}

/* Starting */

static bool
spawn (Host *host, GError **error)
{
  const char *argv[] = { "/proc/self/exe", HOST_PROGRAM_NAME, host->pool->path, host->pool->stamp,
                         NULL };
  /* With these flags GLib need not fork, and every descriptor here closes on exec. */
  GSpawnFlags flags =
      G_SPAWN_FILE_AND_ARGV_ZERO | G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_LEAVE_DESCRIPTORS_OPEN;
  int ends[2];

  if (socketpair (AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends) < 0) {
    g_set_error_literal (error, FAULT, FAULT_NO_HOST, g_strerror (errno));
    return false;
  }

  bool is_started = g_spawn_async_with_pipes_and_fds (NULL, argv, NULL, flags, NULL, NULL, -1, -1,
                                                      -1, &ends[1], &(int) { HOST_SOCKET_FD }, 1,
                                                      &host->pid, NULL, NULL, NULL, error);
  close (ends[1]);
  host->socket = ends[0];
  return is_started;
}

static Host *
start (HostPool *pool)
{
  Host *host = g_rc_box_new (Host);
  g_autoptr (GError) error = NULL;

  *host = (Host) { .pool = pool, .socket = -1, .input = g_byte_array_new () };
  g_ptr_array_add (pool->hosts, host);
  if (spawn (host, &error)) {
    host->socket_source = g_unix_fd_add (host->socket, G_IO_IN, on_readable, host);
    g_child_watch_add_full (G_PRIORITY_DEFAULT, host->pid, on_child_ended, g_rc_box_acquire (host),
                            host_unref);
  } else {
    g_set_error (&host->failure, FAULT, FAULT_NO_HOST, "no process could be started for it: %s",
                 error->message);
  }
  return host;
}

/* Asking */

/* The socket has room, since it never holds more than two. If the host has died, that is told. */
static void
send_question (const Host *host, const Question *question)
{
  send (host->socket, question, sizeof *question, MSG_DONTWAIT | MSG_NOSIGNAL);
}

void
host_stop (Host *host)
{
  if (host->is_stopping || host->failure != NULL)
    return;
  host->is_stopping = true;
  send_question (host, &(Question) { .kind = QUESTION_STOP });
  set_timer (host, PATIENCE_MS, on_overdue);
}

static gboolean
on_level_limit (gpointer user_data)
{
  Host *host = user_data;

  host->timer = 0;
  host_stop (host);
  return G_SOURCE_REMOVE;
}

/* A search without a limit of time runs for as long as its caller waits. */
static void
set_deadline (Host *host, const Question *question)
{
  const ParlorRequest *options = &question->options;

  g_clear_handle_id (&host->timer, g_source_remove);
  if (host->failure != NULL)
    set_timer (host, 0, on_over);
  else if (question->kind == QUESTION_JUDGE || question->kind == QUESTION_HARVEST)
    set_timer (host, MIN (options->time_limit, G_MAXINT) + PROOF_LIMIT_MS, on_overdue);
  else if (question->kind < QUESTION_CHOOSE || options->time_limit > 0)
    set_timer (host, MIN (options->time_limit, G_MAXINT) + PATIENCE_MS, on_overdue);
  else if (question->kind == QUESTION_CHOOSE && options->work_limit == 0)
    set_timer (host, LEVEL_LIMIT_MS, on_level_limit);
}

/* The last first, so that those left over from a burst leave. */
static Host *
find_resting (const HostPool *pool)
{
  for (unsigned i = pool->hosts->len; i > 0; i--)
    if (((Host *) pool->hosts->pdata[i - 1])->handlers == NULL)
      return pool->hosts->pdata[i - 1];
  return NULL;
}

Host *
host_pool_ask (HostPool *pool,
               const Question *question,
               const HostHandlers *handlers,
               gpointer user_data)
{
  Host *host = find_resting (pool);

  if (host == NULL)
    host = start (pool);
  host->handlers = handlers;
  host->user_data = user_data;
  host->kind = question->kind;
  host->asked = g_get_monotonic_time ();
  host->is_stopping = false;
  send_question (host, question);
  set_deadline (host, question);
  return host;
}

GTimeSpan
host_get_time_taken (const Host *host)
{
  return host->is_ready ? g_get_monotonic_time () - host->asked : 0;
}

HostPool *
host_pool_new (const char *path, const char *stamp)
{
  HostPool *pool = g_new (HostPool, 1);

  *pool = (HostPool) { path, stamp, g_ptr_array_new () };
  return pool;
}

void
host_pool_free (HostPool *pool)
{
  g_autoptr (GError) error = g_error_new_literal (FAULT, FAULT_NO_HOST, "it was unloaded");

  while (pool->hosts->len > 0)
    end (pool->hosts->pdata[0], error);
  g_ptr_array_unref (pool->hosts);
  g_free (pool);
}

bool
host_pool_is_busy (const HostPool *pool)
{
  for (unsigned i = 0; i < pool->hosts->len; i++)
    if (((Host *) pool->hosts->pdata[i])->handlers != NULL)
      return true;
  return false;
}
