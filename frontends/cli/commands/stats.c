/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands on a table's record: stats, history and clear. */

#include "commands.h"
#include "draw/charts.h"
#include "draw/sheets.h"
#include "input/line-reader.h"
#include "output.h"
#include "report.h"
#include "session-family.h"
#include "wording.h"

#include <glib/gi18n.h>
#include <unistd.h>

#define DEFAULT_PAGE 20
#define CHARTED_ROUNDS 36

static GVariant *
report_statistics (ParlorTable *table)
{
  g_autoptr (GVariant) properties = parlor_object_dup_properties (PARLOR_OBJECT (table));
  g_autoptr (GVariantIter) figures = NULL;
  GVariantBuilder report;
  const char *key;
  guint32 figure;

  report_begin (&report, table);
  if (g_variant_lookup (properties, "Statistics", "a{su}", &figures))
    while (g_variant_iter_next (figures, "{&su}", &key, &figure))
      g_variant_builder_add (&report, "{sv}", key, g_variant_new_uint32 (figure));
  report_add_string (&report, "rank", parlor_table_get_rank (table));
  return g_variant_builder_end (&report);
}

static gboolean
add_statistics (const Invocation *invocation, Canvas *canvas, ParlorTable *table, GError **error)
{
  g_autofree char *title = wording_table (table);
  g_autofree char *next_rank = wording_next_rank (table);
  g_autoptr (Canvas) chart = canvas_new (canvas->width);
  g_autoptr (GPtrArray) rounds = parlor_table_history_sync (table, 0, CHARTED_ROUNDS, NULL, error);

  if (rounds == NULL)
    return FALSE;

  if (canvas->height > 0)
    canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, STYLE_BOLD, title);
  sheets_add_statistics (canvas, table);
  canvas_add_paragraph (canvas, 0, STYLE_DIM, next_rank);

  charts_add_scores (chart, rounds);
  if (chart->height > 0 && !invocation_has (invocation, OPTION_PLAIN)) {
    canvas_add_gap (canvas);
    canvas_add_paragraph (canvas, 0, INK_PLAIN, _ ("Recent scores"));
    canvas_add_canvas (canvas, 0, chart);
  }
  return TRUE;
}

static gboolean
show_all_statistics (Invocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) tables = session_list_tables (invocation->client, NULL);
  g_auto (GVariantBuilder) report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (Canvas) canvas = output_new_canvas ();

  for (guint i = 0; i < tables->len; i++) {
    ParlorTable *table = tables->pdata[i];

    if (parlor_statistics_get_played (parlor_table_get_statistics (table)) == 0)
      continue;
    if (invocation_has (invocation, OPTION_JSON))
      g_variant_builder_add_value (&report, report_statistics (table));
    else if (!add_statistics (invocation, canvas, table, error))
      return FALSE;
  }

  if (invocation_has (invocation, OPTION_JSON))
    report_print (g_variant_builder_end (&report));
  else if (canvas->height == 0)
    output_line (wording_no_history ());
  output_canvas (canvas);
  return TRUE;
}

gboolean
command_stats (Invocation *invocation, GError **error)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_ALL))
    return show_all_statistics (invocation, error);

  if (invocation_has (invocation, OPTION_JSON))
    report_print (report_statistics (invocation->table));
  else if (!add_statistics (invocation, canvas, invocation->table, error))
    return FALSE;
  output_canvas (canvas);
  return TRUE;
}

static GVariant *
report_rounds (GPtrArray *rounds)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < rounds->len; i++) {
    g_variant_builder_open (&report, G_VARIANT_TYPE_VARDICT);
    report_add_all (&report, parlor_round_get_variant (rounds->pdata[i]));
    g_variant_builder_close (&report);
  }
  return g_variant_builder_end (&report);
}

static void
show_rounds (ParlorTable *table, GPtrArray *rounds)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  guint64 last = parlor_round_get_id (rounds->pdata[rounds->len - 1]);
  g_autoptr (GPtrArray) older = parlor_table_history_sync (table, last, 1, NULL, NULL);

  g_ptr_array_add (rows, sheets_round_titles (table));
  for (guint i = 0; i < rounds->len; i++)
    g_ptr_array_add (rows, sheets_round_row (table, rounds->pdata[i]));
  canvas_add_columns (canvas, 0, rows, STYLE_BOLD);
  output_canvas (canvas);

  if (older != NULL && older->len > 0) {
    g_autofree char *command = g_strdup_printf ("parlor history -t %s --before %" G_GUINT64_FORMAT,
                                                parlor_table_get_id (table), last);

    /* Translators: %s is a command to type. */
    g_print (_ ("Older rounds: %s\n"), command);
  }
}

gboolean
command_history (Invocation *invocation, GError **error)
{
  g_autoptr (GPtrArray) rounds = parlor_table_history_sync (
      invocation->table, invocation_number (invocation, OPTION_BEFORE, 0),
      invocation_number (invocation, OPTION_LIMIT, DEFAULT_PAGE), NULL, error);

  if (rounds == NULL)
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON))
    report_print (report_rounds (rounds));
  else if (rounds->len > 0)
    show_rounds (invocation->table, rounds);
  else if (invocation_has (invocation, OPTION_BEFORE))
    output_line (_ ("There is no older round."));
  else
    output_line (wording_no_history ());
  return TRUE;
}

static gboolean
confirm_clearing (ParlorTable *table, GError **error)
{
  g_autofree char *question = wording_clear_cost (table);
  g_auto (LineReader) reader = { 0 };

  if (!isatty (STDIN_FILENO))
    /* Translators: %s says what would be forgotten. */
    return output_fail (error, _ ("%s Add --yes to go ahead."), question);

  g_autofree char *prompt = g_strdup_printf ("%s %s ", question, _ ("Go ahead? [y/N]"));

  output_aside (prompt);
  return line_reader_confirm (&reader) || output_fail (error, _ ("Nothing was changed."));
}

gboolean
command_clear (Invocation *invocation, GError **error)
{
  if (!invocation_has (invocation, OPTION_YES) && !confirm_clearing (invocation->table, error))
    return FALSE;
  if (!parlor_table_clear_record_sync (invocation->table, NULL, error))
    return FALSE;

  if (invocation_has (invocation, OPTION_JSON))
    report_print (report_statistics (invocation->table));
  else
    output_line (_ ("The record has been cleared."));
  return TRUE;
}
