/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "request.h"

static bool
should_stop (const ParlorRequest *options)
{
  const Request *request = (const Request *) options;

  return request_is_cancelled (request) ||
         (request->deadline != 0 && g_get_monotonic_time () >= request->deadline);
}

static void
report_progress (const ParlorRequest *options, uint64_t work, double fraction)
{
  /* Only the plugin's view of the request is constant. */
  Request *request = (Request *) options;

  request->work = work;
  if (request->on_progress != NULL)
    request->on_progress (work, fraction, request->user_data);
}

void
request_init (Request *request, uint64_t seed)
{
  *request = (Request){
    .options = {
      .size = sizeof (ParlorRequest),
      .seed = seed,
      .threads = 1,
      .use_book = true,
      .should_stop = should_stop,
      .progress = report_progress,
    },
  };
}

void
request_start_clock (Request *request)
{
  gint64 limit = request->options.time_limit * G_TIME_SPAN_MILLISECOND;

  request->deadline = limit > 0 ? g_get_monotonic_time () + limit : request->cutoff;
  request->work = 0;
}

void
request_cancel (Request *request)
{
  atomic_store_explicit (&request->cancelled, true, memory_order_relaxed);
}

bool
request_is_cancelled (const Request *request)
{
  return atomic_load_explicit (&request->cancelled, memory_order_relaxed);
}
