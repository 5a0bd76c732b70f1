/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The stable JSON output. Reports are built as GVariants, and may be floating. */

#pragma once

#include <parlor/parlor.h>

/* One line of UTF-8, in any locale. */
void report_print (GVariant *report);

/* Adds an a{sv} of the bus to an open a{sv}, with "ToMove" spelled "to-move". */
void report_add_all (GVariantBuilder *report, GVariant *properties);

void report_add_string (GVariantBuilder *report, const char *key, const char *value);

/* These start an a{sv}: with "table" alone, or with "table" and every property. */
void report_begin (GVariantBuilder *report, ParlorTable *table);
void report_begin_table (GVariantBuilder *report, ParlorTable *table);

/* A short report on a table, and at a remote one also "friend". */
GVariant *report_with_friend (GVariant *report, ParlorTable *table);

GVariant *report_evaluation (ParlorEvaluation *evaluation);
GVariant *report_evaluations (GPtrArray *evaluations);
GVariant *report_marks (GPtrArray *marks);
GVariant *report_progress (ParlorGame *game, ParlorProgress *progress);
