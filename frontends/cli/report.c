/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The stable JSON output. Reports are built as GVariants, and may be floating. */

#include "report.h"

#include <json-glib/json-glib.h>
#include <stdio.h>

void
report_print (GVariant *report)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (report);
  g_autofree char *text = json_gvariant_serialize_data (owned, NULL);

  puts (text);
}

static char *
spell_key (const char *name)
{
  GString *key = g_string_new (NULL);

  for (const char *p = name; *p != '\0'; p++) {
    if (p > name && g_ascii_isupper (*p))
      g_string_append_c (key, '-');
    g_string_append_c (key, g_ascii_tolower (*p));
  }
  return g_string_free (key, FALSE);
}

static void
add_spelled (GVariantBuilder *report, const char *name, GVariant *value)
{
  g_autofree char *key = spell_key (name);

  g_variant_builder_add (report, "{sv}", key, value);
}

static GVariant *
respell (GVariant *dictionary)
{
  GVariantBuilder report = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_iter_init (&iter, dictionary);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    add_spelled (&report, name, value);
  return g_variant_builder_end (&report);
}

/* Dictionaries within a property get keys of the same spelling. */
static GVariant *
respell_within (GVariant *value)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  if (g_variant_is_of_type (value, G_VARIANT_TYPE_VARDICT))
    return respell (value);
  if (!g_variant_is_of_type (value, G_VARIANT_TYPE ("aa{sv}")))
    return value;

  for (gsize i = 0; i < g_variant_n_children (value); i++) {
    g_autoptr (GVariant) item = g_variant_get_child_value (value, i);

    g_variant_builder_add_value (&list, respell (item));
  }
  return g_variant_builder_end (&list);
}

void
report_add_all (GVariantBuilder *report, GVariant *properties)
{
  GVariantIter iter;
  const char *name;
  GVariant *value;

  g_variant_iter_init (&iter, properties);
  while (g_variant_iter_loop (&iter, "{&sv}", &name, &value))
    add_spelled (report, name, respell_within (value));
}

void
report_add_string (GVariantBuilder *report, const char *key, const char *value)
{
  g_variant_builder_add (report, "{sv}", key, g_variant_new_string (value != NULL ? value : ""));
}

void
report_begin (GVariantBuilder *report, ParlorTable *table)
{
  g_variant_builder_init (report, G_VARIANT_TYPE_VARDICT);
  report_add_string (report, "table", parlor_table_get_id (table));
}

void
report_begin_table (GVariantBuilder *report, ParlorTable *table)
{
  g_autoptr (GVariant) properties = parlor_object_dup_properties (PARLOR_OBJECT (table));

  report_begin (report, table);
  report_add_all (report, properties);
}

GVariant *
report_with_friend (GVariant *report, ParlorTable *table)
{
  ParlorFriend *friend = parlor_table_get_friend (table);

  if (friend == NULL)
    return report;

  g_autoptr (GVariant) owned = g_variant_ref_sink (report);
  GVariantBuilder extended = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  report_add_all (&extended, owned);
  add_spelled (&extended, "Friend", respell (parlor_friend_get_variant (friend)));
  return g_variant_builder_end (&extended);
}

GVariant *
report_evaluation (ParlorEvaluation *evaluation)
{
  return g_variant_new_parsed (
      "{'move': <%s>, 'outcome': <%s>, 'plies': <%i>, 'estimate': <%i>}",
      parlor_evaluation_get_move (evaluation),
      parlor_outcome_to_string (parlor_evaluation_get_outcome (evaluation)),
      parlor_evaluation_get_plies (evaluation), parlor_evaluation_get_estimate (evaluation));
}

GVariant *
report_evaluations (GPtrArray *evaluations)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < evaluations->len; i++)
    g_variant_builder_add_value (&list, report_evaluation (evaluations->pdata[i]));
  return g_variant_builder_end (&list);
}

GVariant *
report_marks (GPtrArray *marks)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; marks != NULL && i < marks->len; i++) {
    ParlorMark *mark = marks->pdata[i];

    g_variant_builder_open (&list, G_VARIANT_TYPE_VARDICT);
    report_add_string (&list, "reason", parlor_mark_get_reason (mark));
    report_add_string (&list, "shape", parlor_shape_to_string (parlor_mark_get_shape (mark)));
    g_variant_builder_add_parsed (&list, "{'player', <%u>}", parlor_mark_get_player (mark));
    g_variant_builder_add_parsed (&list, "{'warning', <%b>}", parlor_mark_is_warning (mark));
    g_variant_builder_add_parsed (&list, "{'cells', <%^as>}", parlor_mark_get_cells (mark));
    report_add_string (&list, "label", parlor_mark_get_label (mark));
    report_add_string (&list, "text", parlor_mark_get_text (mark));
    report_add_string (&list, "clue", parlor_mark_get_clue (mark));
    g_variant_builder_close (&list);
  }
  return g_variant_builder_end (&list);
}

static GVariant *
report_ratings (GPtrArray *points)
{
  GVariantBuilder list = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < points->len; i++) {
    ParlorRatingPoint *point = points->pdata[i];
    GDateTime *time = parlor_rating_point_get_time (point);

    g_variant_builder_add_parsed (
        &list, "{'time': <%x>, 'rating': <%d>, 'deviation': <%d>}",
        g_date_time_to_unix (time) * G_USEC_PER_SEC + g_date_time_get_microsecond (time),
        parlor_rating_point_get_rating (point), parlor_rating_point_get_deviation (point));
  }
  return g_variant_builder_end (&list);
}

GVariant *
report_progress (ParlorGame *game, ParlorProgress *progress)
{
  GPtrArray *missed = parlor_progress_get_missed_themes (progress);
  GPtrArray *reviewed = parlor_progress_get_rounds (progress);
  GVariantBuilder themes = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));
  GVariantBuilder rounds = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("aa{sv}"));

  for (guint i = 0; i < missed->len; i++)
    g_variant_builder_add_parsed (&themes, "{'id': <%s>, 'missed': <%u>, 'tried': <%u>}",
                                  parlor_theme_get_id (missed->pdata[i]),
                                  parlor_theme_get_missed (missed->pdata[i]),
                                  parlor_theme_get_tried (missed->pdata[i]));
  for (guint i = 0; i < reviewed->len; i++) {
    ParlorReviewedRound *round = reviewed->pdata[i];

    g_variant_builder_add_parsed (
        &rounds, "{'id': <%t>, 'level': <%s>, 'state': <%s>, 'accuracy': <%u>}",
        parlor_reviewed_round_get_id (round), parlor_reviewed_round_get_level (round),
        parlor_state_to_string (parlor_reviewed_round_get_state (round)),
        parlor_reviewed_round_get_accuracy (round));
  }
  return g_variant_new_parsed (
      "{'game': <%s>, 'rival-ratings': %v, 'puzzle-ratings': %v, 'rounds': %v, 'unreviewed': <%u>,"
      " 'themes': %v, 'mistakes': <%u>, 'mistakes-due': <%u>}",
      parlor_game_get_id (game), report_ratings (parlor_progress_get_rival_ratings (progress)),
      report_ratings (parlor_progress_get_puzzle_ratings (progress)),
      g_variant_builder_end (&rounds), parlor_progress_get_unreviewed (progress),
      g_variant_builder_end (&themes), parlor_progress_get_mistakes (progress),
      parlor_progress_get_mistakes_due (progress));
}
