/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor list: the tables, family by family. */

#include "commands.h"
#include "lookup.h"
#include "output.h"
#include "report.h"
#include "session-family.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

static GVariant *
report_row (ParlorTable *table, gboolean is_current)
{
  ParlorGame *game = parlor_table_get_game (table);
  const char *variant = parlor_game_get_variant (game);

  return g_variant_new_parsed (
      "{'table': <%s>, 'game': <%s>, 'family': <%s>, 'variant': <%s>, 'level': <%s>,"
      " 'current': <%b>, 'state': <%s>, 'to-move': <%u>, 'plies': <%u>, 'updated': <%x>}",
      parlor_table_get_id (table), parlor_game_get_id (game), parlor_game_get_family (game),
      variant != NULL ? variant : "", parlor_table_get_level (table), is_current,
      parlor_state_to_string (parlor_table_get_state (table)), parlor_table_get_to_move (table),
      parlor_position_get_n_moves (parlor_table_get_position (table)),
      parlor_table_get_updated (table));
}

static char *
word_row (ParlorTable *table, gboolean is_current)
{
  gboolean is_fresh = parlor_table_get_to_move (table) != 0 && !parlor_table_get_running (table) &&
                      parlor_table_get_friend (table) == NULL &&
                      parlor_table_get_fault (table) == NULL;
  gboolean has_record = parlor_statistics_get_played (parlor_table_get_statistics (table)) > 0;
  g_autofree char *record = has_record ? wording_record (table) : NULL;
  g_autoptr (GString) remarks = g_string_new (wording_connection (table));

  wording_append (remarks, "; ", record);
  return g_strdup_printf ("%s %s\t%s\t%s", is_current ? "*" : " ", parlor_table_get_id (table),
                          is_fresh ? _ ("Not started") : wording_table_state (table), remarks->str);
}

static void
report_tables (ParlorClient *client, GPtrArray *tables)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < tables->len; i++)
    g_variant_builder_add_value (
        &report,
        report_with_friend (
            report_row (tables->pdata[i], tables->pdata[i] == parlor_client_get_current (client)),
            tables->pdata[i]));
  report_print (g_variant_builder_end (&report));
}

static void
add_tables (Canvas *canvas, ParlorClient *client, GPtrArray *tables)
{
  g_autoptr (GPtrArray) rows = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < tables->len; i++)
    g_ptr_array_add (
        rows, word_row (tables->pdata[i], tables->pdata[i] == parlor_client_get_current (client)));
  canvas_add_columns (canvas, 0, rows, INK_PLAIN);
}

static void
add_families (Canvas *canvas, ParlorClient *client)
{
  ParlorGame *head;

  for (guint i = 0; (head = lookup_item (parlor_client_get_families (client), i)) != NULL; i++) {
    g_autoptr (GPtrArray) tables = lookup_list_tables (client, head);
    g_autofree char *variants = lookup_word_variants (client, head);

    if (i > 0)
      canvas_add_gap (canvas);
    canvas_add_paragraph (canvas, 0, STYLE_BOLD, parlor_game_get_name (head));
    add_tables (canvas, client, tables);
    canvas_add_paragraph (canvas, 2, STYLE_DIM, variants);
  }
}

gboolean
command_list (Invocation *invocation, GError **error)
{
  ParlorClient *client = invocation->client;
  g_autoptr (GPtrArray) tables = session_list_tables (
      client, invocation->names_table ? parlor_table_get_game (invocation->table) : NULL);
  g_autoptr (Canvas) canvas = output_new_canvas ();

  if (invocation_has (invocation, OPTION_JSON))
    report_tables (client, tables);
  else if (invocation->names_table || invocation_has (invocation, OPTION_ALL))
    add_tables (canvas, client, tables);
  else
    add_families (canvas, client);
  output_canvas (canvas);
  return TRUE;
}
