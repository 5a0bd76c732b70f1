/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The laws about what a plugin says: its help, its score and its coach. */

#include "laws.h"

#include "notation.h"
#include "teaching/tactics.h"
#include "teaching/teaching.h"
#include "verify.h"

#include <string.h>

#define CAPACITY 64

/* With no room and with little, a function must stay within it. */
static const size_t capacities[] = { 0, 1, CAPACITY };

void
law_help (Check *check)
{
  if (check->plugin->n_help == 0)
    check_skip (check, "help");
  for (size_t i = 0; i < check->plugin->n_help; i++) {
    const ParlorPage *page = &check->plugin->help[i];
    g_autoptr (GError) error = NULL;
    g_autoptr (GArray) cells = NULL;
    g_autoptr (Snapshot) diagram = NULL;

    check_reserved (check, page, "a help page");
    if (page->moves != NULL)
      diagram = notation_read_moves (check->rules, page->moves, &error);
    if (page->moves != NULL && diagram == NULL)
      check_fail (check, "the moves of the page \"%s\" are wrong: %s", page->title.id,
                  error->message);

    if (page->cells == NULL)
      continue;
    check_that (check, page->moves != NULL,
                "the page \"%s\" has cells and no diagram; for the empty board, set moves to \"\"",
                page->title.id);
    cells = notation_read_cells (check->rules, page->cells, &error);
    check_that (check, cells != NULL, "the cells of the page \"%s\" are wrong: %s", page->title.id,
                error->message);
  }
}

static bool
is_text (const char *text, size_t size)
{
  return memchr (text, '\0', size) != NULL && g_utf8_validate (text, -1, NULL);
}

static void
check_blanks (Check *check, const ParlorPhrase *phrase, const char *text)
{
  if (text == NULL)
    return;

  check_that (check, g_utf8_validate (text, -1, NULL), "%s gives a text that is not UTF-8",
              check->trace->activity);

  for (const char *blank = strchr (text, '{'); blank != NULL; blank = strchr (blank + 1, '{')) {
    int number = g_ascii_digit_value (blank[1]);

    if (number >= 0 && blank[2] == '}')
      check_that (check, number < PARLOR_MAX_ARGUMENTS && phrase->arguments[number][0] != '\0',
                  "%s gives no argument for {%d} in \"%s\"", check->trace->activity, number, text);
  }
}

static void
check_phrase (Check *check, const ParlorPhrase *phrase)
{
  for (size_t i = 0; i < PARLOR_MAX_ARGUMENTS; i++)
    check_that (check, is_text (phrase->arguments[i], PARLOR_MAX_ARGUMENT_SIZE),
                "%s gives an argument that is not a UTF-8 string", check->trace->activity);
  check_blanks (check, phrase, phrase->message.id);
  check_blanks (check, phrase, phrase->message.plural);
}

/* Zeros the items that a function may fill in, and guards the one after them. */
static void
prepare_items (void *items, size_t item_size, size_t capacity)
{
  memset (items, 0, capacity * item_size);
  memset ((char *) items + capacity * item_size, GUARD_BYTE, item_size);
}

static void
check_capacity (Check *check, const void *items, size_t item_size, size_t capacity, size_t count)
{
  check_that (check,
              count <= capacity &&
                  check_is_guarded ((const char *) items + capacity * item_size, item_size),
              "%s goes past a capacity of %zu", check->trace->activity, capacity);
}

static void
visit_score (Check *check, const Position *position)
{
  ParlorPoints parts[CAPACITY + 1];

  check_begin (check, "score()");
  for (ParlorSide side = PARLOR_FIRST; side <= PARLOR_SECOND; side++) {
    for (size_t i = 0; i < G_N_ELEMENTS (capacities); i++) {
      size_t count;

      prepare_items (parts, sizeof *parts, capacities[i]);
      count = check->plugin->score (position, side, parts, capacities[i]);
      check_capacity (check, parts, sizeof *parts, capacities[i], count);
      check_that (check, count <= PARLOR_MAX_SCORE_PARTS, "score() gives more than %d parts",
                  PARLOR_MAX_SCORE_PARTS);

      for (size_t part = 0; part < count; part++) {
        check_that (check, parts[part].reason.message.id != NULL,
                    "score() gives points without a reason");
        check_phrase (check, &parts[part].reason);
        check_reserved (check, &parts[part], "score()");
      }
    }
  }
}

void
law_score (Check *check)
{
  const ParlorPlugin *plugin = check->plugin;

  if (plugin->score != NULL) {
    check_walk (check, visit_score);
    return;
  }

  for (size_t i = 0; i < plugin->n_opponents; i++)
    check_that (check, plugin->opponents[i].expert_score + plugin->opponents[i].pro_score == 0,
                "%s has ranks, which need score()", plugin->opponents[i].id);
  check_skip (check, "score()");
}

static void
check_clue (Check *check, const ParlorRemark *remark)
{
  const char *clue = remark->clue.id;

  check_that (check, clue == NULL || (g_utf8_validate (clue, -1, NULL) && !strchr (clue, '{')),
              "%s gives \"%s\" a clue that is not UTF-8, or has blanks", check->trace->activity,
              remark->id);
}

static void
check_remark (Check *check, const ParlorRemark *remark, const ParlorRemark *previous)
{
  static const char *const shapes[] = { "line", "target", "danger", NULL };
  const char *function = check->trace->activity;

  check_that (check, remark->id != NULL && remark->id[0] != '\0' && g_str_is_ascii (remark->id),
              "%s gives a remark whose id is not an ASCII word", function);
  check_that (check, remark->shape != NULL && g_strv_contains (shapes, remark->shape),
              "%s gives \"%s\" a shape other than line, target or danger", function, remark->id);
  check_that (check, (unsigned) remark->side <= PARLOR_SECOND,
              "%s gives \"%s\" a side that is no ParlorSide", function, remark->id);
  check_that (check, is_text (remark->label, sizeof remark->label),
              "%s gives \"%s\" a label that is not a UTF-8 string", function, remark->id);
  check_that (check, remark->cells.length <= PARLOR_MAX_SIDE_LENGTH, "%s gives \"%s\" %u cells",
              function, remark->id, remark->cells.length);

  for (size_t i = 0; i < remark->cells.length; i++)
    check_that (check, remark->cells.cells[i] < check->rules->n_cells,
                "%s gives \"%s\" cell %u, which is off the board", function, remark->id,
                remark->cells.cells[i]);

  check_that (check,
              remark->text.message.id != NULL ||
                  (previous != NULL && g_str_equal (previous->id, remark->id)),
              "%s gives \"%s\" no text on its first remark", function, remark->id);
  check_phrase (check, &remark->text);
  check_clue (check, remark);
  check_that (check, remark->reserved[G_N_ELEMENTS (remark->reserved) - 1] == NULL,
              "%s must leave reserved zero", function);
}

typedef size_t (*ListRemarks) (const void *position, ParlorRemark *remarks, size_t capacity);

/* Of explain() for a move, or without one of the other function. */
static void
check_remarks (Check *check, const Position *position, const ParlorMove *move, ListRemarks list)
{
  ParlorRemark remarks[CAPACITY + 1];

  for (size_t i = 0; i < G_N_ELEMENTS (capacities); i++) {
    size_t count;

    prepare_items (remarks, sizeof *remarks, capacities[i]);
    count = move != NULL ? check->plugin->explain (position, *move, remarks, capacities[i])
                         : list (position, remarks, capacities[i]);
    check_capacity (check, remarks, sizeof *remarks, capacities[i], count);

    for (size_t j = 0; j < count; j++)
      check_remark (check, &remarks[j], j > 0 ? &remarks[j - 1] : NULL);
  }
}

static void
check_forbidden_cells (Check *check, const Position *position)
{
  const ParlorPlugin *plugin = check->plugin;
  ParlorRemark remarks[CAPACITY] = { 0 };
  size_t count = plugin->forbidden (position, remarks, CAPACITY);

  for (size_t i = 0; i < count; i++) {
    ParlorCell cell = remarks[i].cells.cells[0];

    check_that (check,
                remarks[i].cells.length == 1 && remarks[i].text.message.id != NULL &&
                    plugin->owner (position, cell) == PARLOR_NOBODY &&
                    !rules_is_legal (check->rules, position,
                                     plugin->has_gravity ? cell % plugin->columns : cell),
                "forbidden() must give \"%s\" a text, and one empty cell that is not legal",
                remarks[i].id);
  }
}

static void
visit_remarks (Check *check, const Position *position)
{
  if (check->plugin->overlay != NULL) {
    check_begin (check, "overlay()");
    check_remarks (check, position, NULL, check->plugin->overlay);
  }

  if (check->plugin->forbidden != NULL && !rules_is_over (check->rules, position)) {
    check_begin (check, "forbidden()");
    check_remarks (check, position, NULL, check->plugin->forbidden);
    check_forbidden_cells (check, position);
  }

  if (check->plugin->explain != NULL && !rules_is_over (check->rules, position)) {
    ParlorMove move = check_pick_move (check->rules, position, &check->random);
    g_autofree char *activity =
        g_strdup_printf ("explain() of %s", notation_name_move (check->rules, move).text);

    check_begin (check, activity);
    check_remarks (check, position, &move, NULL);
  }
}

void
law_remarks (Check *check)
{
  if (check->plugin->explain == NULL && check->plugin->overlay == NULL &&
      check->plugin->forbidden == NULL)
    check_skip (check, "explain() or overlay()");
  else
    check_walk_thinly (check, visit_remarks);
}

/* Plays to the end, and wins or blocks wherever it can, so that forks and chains come about. */
static ParlorResult
play_variation (Check *check, Position position, ParlorMove move, MoveList *line)
{
  for (line->length = 0;;) {
    line->moves[line->length++] = move;
    check->plugin->play (&position, move);
    if (rules_is_over (check->rules, &position))
      return check->plugin->result (&position);
    if (!tactics_find_forced_move (check->rules, &position, &move))
      move = check_pick_move (check->rules, &position, &check->random);
  }
}

static void
check_lesson (Check *check, const Position *position, const ParlorLesson *asked, size_t capacity)
{
  ParlorRemark remarks[CAPACITY + 1];
  ParlorLesson lesson = *asked;

  prepare_items (remarks, sizeof *remarks, capacity);

  size_t count = check->plugin->teach (position, &lesson, remarks, capacity);
  check_capacity (check, remarks, sizeof *remarks, capacity, count);
  check_that (check, count == 0 || verify_proof (asked, lesson.proof, NULL),
              "teach() gives a proof that is no start of played or better");
  for (size_t i = 0; i < count; i++) {
    check_remark (check, &remarks[i], i > 0 ? &remarks[i - 1] : NULL);
    check_that (check, remarks[i].is_warning && (i == 0 || remarks[i].text.message.id == NULL),
                "teach() must give one warning, with its text on the first remark alone");
  }
}

static void
visit_lesson (Check *check, const Position *position)
{
  MoveList lines[2];
  ParlorResult results[2];

  if (rules_is_over (check->rules, position))
    return;
  for (size_t i = 0; i < G_N_ELEMENTS (lines); i++) {
    ParlorMove move = check_pick_move (check->rules, position, &check->random);

    results[i] = play_variation (check, *position, move, &lines[i]);
    /* As a variation ends whose result is not proved. */
    if (lines[i].length > 1 && random_below (&check->random, 4) == 0) {
      lines[i].length = 1 + random_below (&check->random, lines[i].length - 1);
      results[i] = PARLOR_UNDECIDED;
    }
  }
  if (lines[0].moves[0] == lines[1].moves[0])
    return;

  ParlorLesson lesson = teaching_make_lesson (check->plugin->to_move (position), &lines[0],
                                              results[0], &lines[1], results[1]);
  check_begin (check, "teach()");
  for (size_t i = 0; i < G_N_ELEMENTS (capacities); i++)
    check_lesson (check, position, &lesson, capacities[i]);
}

void
law_lessons (Check *check)
{
  if (check->plugin->teach == NULL)
    check_skip (check, "teach()");
  else
    check_walk_thinly (check, visit_lesson);
}
