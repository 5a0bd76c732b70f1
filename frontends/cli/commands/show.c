/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The commands that only look: show and rules. */

#include "show.h"

#include "commands.h"
#include "draw/sheets.h"
#include "output.h"
#include "report.h"
#include "session-news.h"
#include "wording-friend.h"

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
  show_game_scene (invocation, parlor_table_get_game (invocation->table), scene);
}

void
show_game_scene (const Invocation *invocation, ParlorGame *game, const Scene *scene)
{
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_PLAIN))
    return;
  board_add_compact (canvas, game, scene);
  canvas_add_gap (canvas);
  output_canvas (canvas);
}

static void
speak_table (ParlorTable *table)
{
  g_autofree char *status = wording_table_status (table);
  g_autofree char *board =
      wording_board (parlor_table_get_game (table), parlor_table_get_position (table), table);
  g_autofree char *puzzle = parlor_table_get_puzzle (table) != NULL ? wording_puzzle (table) : NULL;
  g_autofree char *rating = wording_rating_change (table);
  g_autofree char *link =
      wording_connection (table) != NULL ? wording_link (table) : wording_parting_result (table);

  output_line (status);
  output_line (link);
  output_line (wording_request (table));
  output_line (puzzle);
  output_line (rating);
  output_line (puzzle == NULL ? wording_round_standing (table) : NULL);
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
  board_add_compact (canvas, game, &(Scene) { .position = position });

  sheets_add_state (panel, table);
  if (is_beside) {
    canvas_copy (canvas, (Rect) { left, 2, panel->width, panel->height }, panel, 0, 0);
  } else {
    canvas_add_gap (canvas);
    canvas_add_canvas (canvas, 2, panel);
  }

  if (parlor_position_get_n_moves (position) > 0) {
    canvas_add_gap (canvas);
    sheets_add_moves (canvas, game, position, (MovesView) { 0 });
  }
  output_canvas (canvas);
}

static void
recall_last_round (ParlorTable *table)
{
  g_autoptr (GPtrArray) rounds = parlor_table_history_sync (table, 0, 1, NULL, NULL);
  g_autofree char *text =
      rounds != NULL && rounds->len > 0 ? wording_last_round (rounds->pdata[0], table) : NULL;

  output_line (text);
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
  if (!invocation_has (invocation, OPTION_JSON) && session_news_recalls_round (invocation->table))
    recall_last_round (invocation->table);
}

gboolean
command_show (Invocation *invocation, GError **error)
{
  g_autofree char *halt = wording_halt (invocation->table);

  show_table (invocation);
  if (!invocation_has (invocation, OPTION_JSON)) {
    output_remark (wording_saves (parlor_client_get_saves (invocation->client)));
    output_remark (halt);
  }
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
  report_add_string (&report, "family", parlor_game_get_family (game));
  report_add_string (&report, "variant", parlor_game_get_variant (game));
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
