/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that only look: list, show and rules. */

#include "show.h"

#include "commands.h"
#include "draw/sheets.h"
#include "lookup.h"
#include "output.h"
#include "report.h"
#include "wording.h"

#include <glib/gi18n.h>

#define MIN_PANEL_WIDTH 28
#define PANEL_GAP 4

void
show_paragraph (Style style, const char *text)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();

  canvas_add_paragraph (canvas, 0, style, text);
  output_canvas (canvas);
}

void
show_scene (const Invocation *invocation, const Scene *scene)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_PLAIN))
    return;
  board_add_compact (canvas, parlor_table_get_game (invocation->table), scene);
  canvas_add_gap (canvas);
  output_canvas (canvas);
}

static void
speak_table (ParlorTable *table)
{
  g_autofree char *status = wording_table_status (table);
  g_autofree char *board =
      wording_board (parlor_table_get_game (table), parlor_table_get_position (table), table);

  output_line (status);
  output_line (board);
}

static void
draw_table (ParlorTable *table)
{
  ParlorGame *game = parlor_table_get_game (table);
  ParlorPosition *position = parlor_table_get_position (table);
  g_autoptr (Canvas) canvas = output_new_canvas ();
  g_autofree char *title = wording_table (table);
  int left = layout_compact (game, canvas->width, FALSE).width + 2 + PANEL_GAP;
  gboolean is_beside = canvas->width - left >= MIN_PANEL_WIDTH;
  g_autoptr (Canvas) panel = canvas_new (canvas->width - (is_beside ? left : 2));

  canvas_add_paragraph (canvas, 0, STYLE_BOLD, title);
  canvas_add_gap (canvas);
  board_add_compact (canvas, game, &(Scene){ .position = position });

  sheets_add_state (panel, table);
  if (is_beside) {
    canvas_copy (canvas, (Rect){ left, 2, panel->width, panel->height }, panel, 0, 0);
  } else {
    canvas_add_gap (canvas);
    canvas_add_canvas (canvas, 2, panel);
  }

  if (parlor_position_get_n_moves (position) > 0) {
    canvas_add_gap (canvas);
    sheets_add_moves (canvas, position, 0);
  }
  output_canvas (canvas);
}

void
show_table (const Invocation *invocation)
{
  GVariantBuilder report;

  if (invocation_has (invocation, OPTION_JSON)) {
    report_begin_table (&report, invocation->table);
    report_print (g_variant_builder_end (&report));
  } else if (invocation_has (invocation, OPTION_PLAIN)) {
    speak_table (invocation->table);
  } else {
    draw_table (invocation->table);
  }
}

gboolean
command_show (Invocation *invocation, GError **error)
{
  show_table (invocation);
  if (!invocation_has (invocation, OPTION_JSON))
    output_remark (wording_saves (parlor_client_get_saves (invocation->client)));
  return TRUE;
}

static GVariant *
report_row (ParlorTable *table, gboolean is_current)
{
  return g_variant_new_parsed (
      "{'table': <%s>, 'game': <%s>, 'level': <%s>, 'current': <%b>, 'state': <%s>,"
      " 'to-move': <%u>, 'plies': <%u>, 'updated': <%x>}",
      parlor_table_get_id (table), parlor_game_get_id (parlor_table_get_game (table)),
      parlor_table_get_level (table), is_current,
      parlor_state_to_string (parlor_table_get_state (table)), parlor_table_get_to_move (table),
      parlor_position_get_n_moves (parlor_table_get_position (table)),
      parlor_table_get_updated (table));
}

static char *
word_row (ParlorTable *table, gboolean is_current)
{
  gboolean is_fresh =
      parlor_table_get_state (table) == PARLOR_STATE_PLAYING && !parlor_table_get_running (table);
  gboolean has_record = parlor_statistics_get_played (parlor_table_get_statistics (table)) > 0;
  g_autofree char *record = has_record ? wording_record (table) : g_strdup ("");

  return g_strdup_printf ("%s %s\t%s\t%s", is_current ? "*" : " ", parlor_table_get_id (table),
                          is_fresh ? _ ("Not started") : wording_table_state (table), record);
}

gboolean
command_list (Invocation *invocation, GError **error)
{
  GListModel *tables = invocation->names_table
                           ? parlor_game_get_tables (parlor_table_get_game (invocation->table))
                           : parlor_client_get_tables (invocation->client);
  g_auto (GVariantBuilder) report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (Canvas) canvas = output_new_canvas ();
  ParlorTable *table;

  for (guint i = 0; (table = lookup_item (tables, i)) != NULL; i++) {
    gboolean is_current = table == parlor_client_get_current (invocation->client);

    g_variant_builder_add_value (&report, report_row (table, is_current));
    g_ptr_array_add (rows, word_row (table, is_current));
  }

  canvas_add_columns (canvas, 0, rows, INK_PLAIN);
  if (invocation_has (invocation, OPTION_JSON))
    report_print (g_variant_builder_end (&report));
  else
    output_canvas (canvas);
  return TRUE;
}

static GVariant *
report_rules (ParlorGame *game)
{
  GPtrArray *pages = parlor_game_get_help_pages (game);
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < pages->len; i++) {
    ParlorHelpPage *page = pages->pdata[i];

    g_variant_builder_open (&list, G_VARIANT_TYPE_VARDICT);
    report_add_string (&list, "topic", parlor_help_page_get_topic (page));
    report_add_string (&list, "title", parlor_help_page_get_title (page));
    report_add_string (&list, "body", parlor_help_page_get_body (page));
    report_add_string (&list, "moves", parlor_help_page_get_moves (page));
    g_variant_builder_close (&list);
  }

  report_add_string (&report, "game", parlor_game_get_id (game));
  report_add_string (&report, "name", parlor_game_get_name (game));
  report_add_string (&report, "summary", parlor_game_get_summary (game));
  g_variant_builder_add_parsed (&report, "{'levels', <%^as>}", parlor_game_get_levels (game));
  g_variant_builder_add (&report, "{sv}", "help", g_variant_builder_end (&list));
  return g_variant_builder_end (&report);
}

gboolean
command_rules (Invocation *invocation, GError **error)
{
  ParlorGame *game = parlor_table_get_game (invocation->table);
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_JSON)) {
    report_print (report_rules (game));
  } else {
    g_autoptr (Diagrams) diagrams = diagrams_new (game);

    while (diagrams_count_pending (diagrams) > 0)
      g_main_context_iteration (NULL, TRUE);
    sheets_add_help (canvas, game, diagrams, invocation_has (invocation, OPTION_PLAIN));
    output_canvas (canvas);
  }
  return TRUE;
}
