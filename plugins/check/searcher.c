/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Runs a plugin's searches and observes them. */

#include "searcher.h"

#include "general-search.h"

#include <time.h>

static int64_t
get_cpu_milliseconds (void)
{
  return (int64_t) clock () / (CLOCKS_PER_SEC / 1000);
}

static bool
should_stop (const ParlorRequest *request)
{
  Searcher *searcher = (Searcher *) request;

  if (get_cpu_milliseconds () < searcher->deadline)
    return false;
  searcher->was_stopped = true;
  return true;
}

static void
observe_progress (const ParlorRequest *request, uint64_t work, double fraction)
{
  Searcher *searcher = (Searcher *) request;

  if (g_thread_self () != searcher->thread)
    searcher->bad_report = "from a thread other than the caller's";
  else if (work < searcher->work)
    searcher->bad_report = "with less work than before";
  else if (!(fraction <= 1.0))
    searcher->bad_report = "with a fraction above 1";

  searcher->work = work;
  searcher->n_reports++;
}

Searcher *
searcher_new (Check *check, unsigned stop_after)
{
  Searcher *searcher = g_new0 (Searcher, 1);

  searcher->request = (ParlorRequest) {
    .size = sizeof (ParlorRequest),
    .seed = random_next (&check->random),
    .threads = 1,
    .use_book = true,
    .should_stop = should_stop,
    .progress = observe_progress,
  };
  searcher->stop_after = stop_after;
  searcher->check = check;
  searcher->thread = g_thread_self ();

  check_begin (check, "engine_new()");
  if (check->plugin->engine_new != NULL)
    searcher->own = check->plugin->engine_new ();
  return searcher;
}

void
searcher_free (Searcher *searcher)
{
  check_begin (searcher->check, "engine_free()");
  g_clear_pointer (&searcher->own, searcher->check->plugin->engine_free);
  g_free (searcher);
}

static void
begin_search (Searcher *searcher, const char *activity)
{
  check_begin (searcher->check, activity);
  if (searcher->grace != 0)
    check_set_patience (searcher->check, searcher->stop_after + searcher->grace);

  searcher->deadline = get_cpu_milliseconds () + searcher->stop_after;
  searcher->was_stopped = false;
  searcher->n_reports = 0;
  searcher->bad_report = NULL;
  searcher->work = 0;
}

ParlorMove
searcher_choose (Searcher *searcher, const Position *position, const char *level)
{
  const ParlorPlugin *plugin = searcher->check->plugin;
  g_autofree char *activity = g_strdup_printf ("choose() for %s", level);

  begin_search (searcher, activity);
  if (plugin->choose != NULL)
    return plugin->choose (searcher->own, position, level, &searcher->request);
  return general_search_choose (plugin, position, level, &searcher->request);
}

void
searcher_analyze (Searcher *searcher, const Position *position, ValueList *list)
{
  const ParlorPlugin *plugin = searcher->check->plugin;

  if (plugin->analyze == NULL) {
    searcher_analyze_by_rules (searcher, position, list);
    return;
  }

  begin_search (searcher, "analyze()");
  *list = (ValueList) { 0 };
  list->length = plugin->analyze (searcher->own, position, &searcher->request, list->values);
}

void
searcher_analyze_by_rules (Searcher *searcher, const Position *position, ValueList *list)
{
  begin_search (searcher, "the general analysis");
  list->length =
      general_search_analyze (searcher->check->plugin, position, &searcher->request, list->values);
}
