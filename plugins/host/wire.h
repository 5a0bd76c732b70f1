/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A host's answers as GVariants, and back. What is packed is floating. What is unpacked has been
 * verified, and its strings are interned. */

#pragma once

#include "puzzles/harvest.h"
#include "puzzles/judge.h"
#include "question.h"
#include "review.h"

#define WIRE_MESSAGE "(msmsms)"
#define WIRE_PHRASE "(" WIRE_MESSAGE "uay)"
#define WIRE_SCORE "a(" WIRE_PHRASE "u)"
#define WIRE_REMARKS "a(msmsubaqay" WIRE_PHRASE WIRE_MESSAGE ")"
#define WIRE_SNAPSHOT "(aqaquaqayayayaaq" WIRE_SCORE WIRE_SCORE WIRE_REMARKS ")"
#define WIRE_CHOICE "(qm" WIRE_SNAPSHOT ")"
#define WIRE_VALUES "a(quii)"
#define WIRE_STEP "(uubb" WIRE_VALUES WIRE_VALUES WIRE_REMARKS WIRE_REMARKS "aqaqaqaq)"
#define WIRE_JUDGED "(u" WIRE_STEP ")"
#define WIRE_REVIEW "a" WIRE_STEP
#define WIRE_JUDGEMENT "(u" WIRE_VALUES "m" WIRE_CHOICE ")"
#define WIRE_HARVEST "(iias)"

#define WIRE_NAMES "(msmsmsmsmsmsms" WIRE_MESSAGE WIRE_MESSAGE WIRE_MESSAGE "as)"
#define WIRE_BOARD "(uqqqqqqbbb)"
#define WIRE_TITLES "a" WIRE_MESSAGE
#define WIRE_HELP "a(ms" WIRE_MESSAGE WIRE_MESSAGE "msms)"
#define WIRE_OPPONENTS "a(ms" WIRE_MESSAGE "uu)"
#define WIRE_RUNGS "a(qqqu)"
#define WIRE_THEMES "a(ms" WIRE_MESSAGE ")"
#define WIRE_GAMES                                                                                 \
  "a(" WIRE_NAMES WIRE_BOARD WIRE_TITLES WIRE_HELP WIRE_OPPONENTS                                  \
  "bb" WIRE_SNAPSHOT WIRE_RUNGS WIRE_THEMES ")"

/* wire.c */

const GVariantType *wire_get_answer_type (QuestionKind kind);

GVariant *wire_pack_message (const ParlorMessage *message);
const char *wire_unpack_text (GVariant *parent, size_t index);
ParlorMessage wire_unpack_message (GVariant *parent, size_t index);

/* The moves are those that were asked about. */
GVariant *wire_pack_snapshot (const Snapshot *snapshot);
Snapshot *wire_unpack_snapshot (
    GVariant *packed, const Rules *rules, const ParlorMove *moves, size_t n_moves, GError **error);

GVariant *wire_pack_line (const GPtrArray *line);
GPtrArray *wire_unpack_line (GVariant *packed, const Snapshot *last, GError **error);

/* A move, and optionally the snapshot after it. Without that, the rules must run in this process.
 */
GVariant *wire_pack_choice (ParlorMove move, const Snapshot *after);
Snapshot *wire_unpack_choice (GVariant *packed, const Snapshot *before, GError **error);

GVariant *wire_pack_remarks (const GArray *remarks);
GArray *wire_unpack_remarks (GVariant *packed, const Rules *rules, GError **error);

GVariant *wire_pack_values (const ParlorValue *values, size_t n_values);
bool wire_unpack_values (GVariant *packed, const MoveList *legal, ValueList *list, GError **error);

GVariant *wire_pack_review (const GPtrArray *steps);
GPtrArray *
wire_unpack_review (GVariant *packed, const Snapshot *round, size_t first, GError **error);

/* One step of a review, with the index of its move. */
GVariant *wire_pack_judged (size_t index, const ReviewStep *step);
ReviewStep *
wire_unpack_judged (GVariant *packed, const Snapshot *round, size_t *index, GError **error);

/* wire-puzzles.c */

/* The snapshot is as for a choice. Where there is no move, values and after are left alone. */
GVariant *wire_pack_judgement (const Judgement *judgement, const Snapshot *after);
bool wire_unpack_judgement (GVariant *packed,
                            const Snapshot *before,
                            PuzzleState *state,
                            ValueList *values,
                            Snapshot **after,
                            GError **error);

GVariant *wire_pack_harvest (const Rules *rules, const Harvest *harvest);
Harvest *
wire_unpack_harvest (GVariant *packed, const Snapshot *round, size_t first, GError **error);

/* wire-games.c: an array of Rules, each with its start */

GVariant *wire_pack_games (const GPtrArray *games);
GPtrArray *wire_unpack_games (GVariant *packed, GError **error);
