/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Loads a plugin as the service does, and translates between names and its numbers. */

#include "probe.h"

#include "board.h"
#include "notation.h"

#define MAX_REMARKS 128

const ParlorPlugin *plugin;
static GPtrArray *games;
static Rules *rules;

void
probe_init (int *argc, char ***argv)
{
  g_autoptr (GError) error = NULL;

  g_test_init (argc, argv, NULL);
  g_assert_cmpint (*argc, ==, 2);
  games = rules_load ((*argv)[1], &error);
  g_assert_no_error (error);
  rules = games->pdata[0];
  plugin = &rules->plugin;
}

void
probe_select (const char *id)
{
  for (unsigned i = 0; i < games->len; i++) {
    rules = games->pdata[i];
    plugin = &rules->plugin;
    if (g_str_equal (plugin->id, id))
      return;
  }
  g_error ("The plugin has no game called %s", id);
}

Position
probe_position (const char *moves)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (Snapshot) snapshot = notation_read_moves (rules, moves, &error);
  Position position;

  g_assert_no_error (error);
  rules_replay (rules, snapshot->moves.moves, snapshot->moves.length, &position);
  return position;
}

ParlorCell
probe_cell (const char *name)
{
  g_autoptr (GArray) cells = notation_read_cells (rules, name, NULL);

  g_assert_nonnull (cells);
  return g_array_index (cells, ParlorCell, 0);
}

char *
probe_legal_moves (const char *moves)
{
  Position position = probe_position (moves);
  MoveList legal;

  rules_list_moves (rules, &position, &legal);
  return notation_write_moves (rules, legal.moves, legal.length);
}

static char *
name_cells (const bool is_listed[PARLOR_MAX_CELLS])
{
  MoveList list = { 0 };

  for (unsigned cell = 0; cell < rules->n_cells; cell++) {
    if (is_listed[cell])
      list.moves[list.length++] = cell;
  }
  return notation_write_moves (rules, list.moves, list.length);
}

char *
probe_winning_cells (const char *moves)
{
  Position position = probe_position (moves);
  g_autoptr (GArray) lines = board_list_winning_lines (rules, &position);
  bool is_winning[PARLOR_MAX_CELLS] = { false };

  for (guint i = 0; i < lines->len; i++) {
    const ParlorLine *line = &g_array_index (lines, ParlorLine, i);

    for (int j = 0; j < line->length; j++)
      is_winning[line->cells[j]] = true;
  }
  return name_cells (is_winning);
}

const ParlorPage *
probe_page (const char *title)
{
  for (size_t i = 0; i < plugin->n_help; i++) {
    if (g_str_equal (plugin->help[i].title.id, title))
      return &plugin->help[i];
  }
  g_error ("No page is called %s", title);
}

char *
probe_choices (const char *moves, const char *level, uint64_t work_limit, unsigned n_seeds)
{
  Position position = probe_position (moves);
  bool is_chosen[PARLOR_MAX_CELLS] = { false };
  void *engine = plugin->engine_new ();

  for (unsigned seed = 1; seed <= n_seeds; seed++) {
    ParlorRequest request = kit_request (seed);

    request.work_limit = work_limit;
    is_chosen[plugin->choose (engine, &position, level, &request)] = true;
  }
  plugin->engine_free (engine);
  return name_cells (is_chosen);
}

ValueList
probe_analyze (const void *position, const ParlorRequest *request)
{
  void *engine = plugin->engine_new ();
  ValueList values;

  values.length = plugin->analyze (engine, position, request, values.values);
  plugin->engine_free (engine);
  return values;
}

ParlorValue
probe_value (const char *moves, const char *move, uint64_t work_limit)
{
  Position position = probe_position (moves);
  ParlorRequest request = kit_request (1);
  ValueList values;

  request.work_limit = work_limit;
  values = probe_analyze (&position, &request);
  for (size_t i = 0; i < values.length; i++) {
    if (values.values[i].move == probe_cell (move))
      return values.values[i];
  }
  g_error ("The analysis leaves out %s", move);
}

static char *
write_remarks (const ParlorRemark *remarks, size_t n_remarks)
{
  GString *text = g_string_new (NULL);

  for (const ParlorRemark *remark = remarks; remark < remarks + n_remarks; remark++) {
    if (remark->text.message.id == NULL)
      continue;
    g_string_append_printf (text, "%s%s%s", text->len > 0 ? " " : "", remark->is_warning ? "!" : "",
                            remark->id);
    for (int i = 0; i < remark->cells.length; i++) {
      Name name = notation_name_cell (rules, remark->cells.cells[i]);

      g_assert_cmpstr (remark->text.arguments[i], ==, name.text);
      g_string_append_printf (text, "%c%s", i == 0 ? ':' : ',', name.text);
    }
  }
  return g_string_free (text, false);
}

char *
probe_explain (const char *moves, const char *move)
{
  Position position = probe_position (moves);
  ParlorRemark remarks[MAX_REMARKS];

  g_assert_true (rules_is_legal (rules, &position, probe_cell (move)));
  return write_remarks (remarks,
                        plugin->explain (&position, probe_cell (move), remarks, MAX_REMARKS));
}

char *
probe_overlay (const char *moves)
{
  Position position = probe_position (moves);
  ParlorRemark remarks[MAX_REMARKS];

  return write_remarks (remarks, plugin->overlay (&position, remarks, MAX_REMARKS));
}

Position
probe_find_position (const char *level, bool (*is_wanted) (const void *), Random *random)
{
  void *engine = plugin->engine_new ();
  Position position;

  rules_start (rules, &position);
  while (!is_wanted (&position)) {
    ParlorRequest request = kit_request (random_next (random));

    plugin->play (&position, level != NULL ? plugin->choose (engine, &position, level, &request)
                                           : kit_random_move (plugin, &position, random));
    if (rules_is_over (rules, &position))
      rules_start (rules, &position);
  }
  plugin->engine_free (engine);
  return position;
}

void
probe_check_analysis (const void *position,
                      const ParlorRequest *request,
                      unsigned max_plies,
                      unsigned counts[PARLOR_PROVED_DRAW + 1])
{
  ValueList values = probe_analyze (position, request);
  ParlorValue best = { .proof = PARLOR_PROVED_LOSS };
  ParlorValue truths[PARLOR_MAX_CELLS];
  MoveList legal;

  rules_list_moves (rules, position, &legal);
  g_assert_cmpuint (values.length, ==, request->best_only ? 1 : legal.length);
  for (size_t i = 0; i < legal.length; i++) {
    truths[legal.moves[i]] = kit_minimax (plugin, position, legal.moves[i], max_plies);
    if (kit_compare_values (truths[legal.moves[i]], best) > 0)
      best = truths[legal.moves[i]];
  }

  for (const ParlorValue *value = values.values; value < values.values + values.length; value++) {
    g_assert_true (rules_is_legal (rules, position, value->move));
    counts[value->proof]++;
    if (value->proof == PARLOR_UNPROVED && request->work_limit != 0)
      continue;

    g_assert_cmpint (value->proof, ==, truths[value->move].proof);
    g_assert_cmpint (value->plies, >=, truths[value->move].plies);
    g_assert_cmpint (value->plies, <=, max_plies);
    if (request->best_only)
      g_assert_cmpint (value->proof, ==, best.proof);
  }
}
