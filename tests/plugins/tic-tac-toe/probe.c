/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks the tic-tac-toe plugin questions, through its public interface alone. */

#include "probe.h"

#include <string.h>

#define SEEDS_PER_CELL 12
#define SAMPLED_ROUNDS 30
/* Earlier positions of 5 by 5 take the solver long, and are left to the tests of the openings. */
#define FIRST_SAMPLED_PLY 6

typedef struct {
  unsigned width;
  GTestFunc test;
  const PageTest *page_test;
  const ParlorPage *page;
} SizedTest;

const ParlorPlugin *game;
static void *engine;
static CellSet lines[MAX_LINES + 1];

/* The last analysis, since a test asks for one value at a time. */
static Position analyzed;
static ParlorValue analysis[MAX_CELLS];
static size_t analysis_length;

static void
find_lines (void)
{
  static const int steps[][2] = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } };
  int width = game->columns;
  size_t n_lines = 0;

  for (int start = 0; start < width * width; start++) {
    for (size_t i = 0; i < G_N_ELEMENTS (steps); i++) {
      CellSet line = 0;

      for (int j = 0; j < game->line_length; j++) {
        int x = start % width + j * steps[i][0];
        int y = start / width + j * steps[i][1];

        if (x < width && y >= 0 && y < width)
          line |= 1U << (y * width + x);
      }
      if (count_cells (line) == game->line_length)
        lines[n_lines++] = line;
    }
  }
  lines[n_lines] = 0;
}

void
probe_select (unsigned width)
{
  if (engine != NULL)
    game->engine_free (engine);
  game = width == 3 ? parlor_plugin_get () : parlor_plugin_get ()->more_games[width - 4];
  g_assert_cmpuint (game->columns, ==, width);
  engine = game->engine_new ();
  analysis_length = 0;
  find_lines ();
}

void
probe_init (int *argc, char ***argv)
{
  g_test_init (argc, argv, NULL);
  probe_select (3);
}

static void
run_sized_test (gconstpointer data)
{
  const SizedTest *sized = data;

  probe_select (sized->width);
  if (sized->test != NULL) {
    sized->test ();
  } else {
    g_assert_cmpstr (sized->page->title.id, ==, sized->page_test->title);
    sized->page_test->check (sized->page);
  }
}

static void
add_sized_test (const char *name, SizedTest sized)
{
  g_autofree char *path = g_strdup_printf ("/tic-tac-toe/%ux%u/%s", sized.width, sized.width, name);

  g_test_add_data_func_full (path, g_memdup2 (&sized, sizeof sized), run_sized_test, g_free);
}

void
probe_add_for_each_size (const char *name, GTestFunc test)
{
  for (unsigned width = 3; width <= 5; width++)
    add_sized_test (name, (SizedTest) { width, test });
}

void
probe_add_page_tests (const PageTest *tests, size_t n_tests)
{
  g_assert_cmpuint (game->n_help, ==, n_tests);
  for (size_t i = 0; i < n_tests; i++) {
    g_autofree char *name = g_strconcat ("help/", tests[i].name, NULL);

    add_sized_test (name, (SizedTest) { game->columns, NULL, &tests[i], &game->help[i] });
  }
}

void
says (const ParlorPage *page, const char *words)
{
  if (strstr (page->body.id, words) == NULL)
    g_error ("“%s” no longer says “%s”", page->title.id, words);
}

static ParlorCell
parse_cell (const char *name)
{
  unsigned column = name[0] - 'a';
  unsigned row = name[1] - '1';

  g_assert_true (column < game->columns && row < game->rows);
  return row * game->columns + column;
}

CellSet
cells_named (const char *names)
{
  CellSet cells = 0;

  for (size_t i = 0; i < strlen (names); i += strlen ("a1 "))
    cells |= 1U << parse_cell (names + i);
  return cells;
}

unsigned
count_cells (CellSet cells)
{
  return __builtin_popcount (cells);
}

CellSet
cells_titled (const char *title)
{
  CellSet cells = 0;

  for (int cell = 0; cell < game->columns * game->rows; cell++)
    cells |= (CellSet) g_str_equal (game->cell_titles[cell].id, title) << cell;
  return cells;
}

const CellSet *
get_lines (void)
{
  return lines;
}

unsigned
count_lines_through (ParlorCell cell)
{
  unsigned count = 0;

  for (const CellSet *line = lines; *line != 0; line++)
    count += *line >> cell & 1;
  return count;
}

Position
play (Position position, ParlorMove move)
{
  g_assert_true ((get_legal (position) >> move & 1) != 0);
  game->play (&position, move);
  return position;
}

Position
position_after (const char *moves)
{
  Position position = { 0 };

  game->start (&position);
  for (size_t i = 0; i < strlen (moves); i += strlen ("a1 "))
    position = play (position, parse_cell (moves + i));
  return position;
}

bool
is_over (Position position)
{
  return game->result (&position) != PARLOR_UNDECIDED;
}

CellSet
get_legal (Position position)
{
  ParlorMove moves[MAX_CELLS];
  CellSet cells = 0;

  for (size_t n = game->legal_moves (&position, moves); n > 0; n--)
    cells |= 1U << moves[n - 1];
  return cells;
}

CellSet
get_pieces (Position position, ParlorSide side)
{
  CellSet cells = 0;

  for (int cell = 0; cell < game->columns * game->rows; cell++)
    cells |= (CellSet) (game->owner (&position, cell) == side) << cell;
  return cells;
}

static CellSet
get_threats (Position position, ParlorSide side)
{
  CellSet own = get_pieces (position, side);
  CellSet threats = 0;

  for (const CellSet *line = get_lines (); *line != 0; line++)
    if (count_cells (*line & own) + 1 == game->line_length)
      threats |= *line;
  return threats & get_legal (position);
}

CellSet
get_wins (Position position)
{
  return get_threats (position, game->to_move (&position));
}

CellSet
get_blocks (Position position)
{
  return get_threats (position, PARLOR_FIRST + PARLOR_SECOND - game->to_move (&position));
}

CellSet
get_forks (Position position)
{
  CellSet forks = 0;

  FOR_EACH_CELL (move, get_legal (position)) {
    Position next = play (position, move);

    if (!is_over (next) && count_cells (get_blocks (next)) >= 2 && get_wins (next) == 0)
      forks |= 1U << move;
  }
  return forks;
}

void
list_pairs (Position position, ParlorSide side, CellSet *pairs)
{
  CellSet own = get_pieces (position, side);
  CellSet others = get_pieces (position, PARLOR_FIRST + PARLOR_SECOND - side);

  for (const CellSet *line = lines; *line != 0; line++)
    if (count_cells (*line & own) == 2 && (*line & others) == 0)
      *pairs++ = *line;
  *pairs = 0;
}

ParlorValue
get_value (Position position, ParlorMove move)
{
  ParlorRequest request = kit_request (0);

  if (analysis_length == 0 || memcmp (position.bytes, analyzed.bytes, game->position_size) != 0) {
    analysis_length = game->analyze (engine, &position, &request, analysis);
    analyzed = position;
  }
  for (size_t i = 0; i < analysis_length; i++)
    if (analysis[i].move == move)
      return analysis[i];
  g_assert_not_reached ();
}

CellSet
get_moves_proved (Position position, ParlorProof proof)
{
  CellSet cells = 0;

  FOR_EACH_CELL (move, get_legal (position))
    cells |= (CellSet) (get_value (position, move).proof == proof) << move;
  return cells;
}

ParlorMove
choose (Position position, const char *level, uint64_t seed)
{
  ParlorRequest request = kit_request (seed);

  return game->choose (engine, &position, level, &request);
}

CellSet
get_choices (Position position, const char *level)
{
  CellSet cells = 0;

  for (uint64_t seed = 0; seed < (uint64_t) SEEDS_PER_CELL * game->columns * game->rows; seed++)
    cells |= 1U << choose (position, level, seed);
  return cells;
}

static GArray *
list_all_positions (void)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GArray *positions = g_array_new (FALSE, TRUE, sizeof (Position));
  Position start = position_after ("");

  g_array_append_val (positions, start);
  for (size_t i = 0; i < positions->len; i++) {
    Position position = g_array_index (positions, Position, i);

    FOR_EACH_CELL (move, get_legal (position)) {
      Position next = play (position, move);
      unsigned key = get_pieces (next, PARLOR_FIRST) << 9 | get_pieces (next, PARLOR_SECOND);

      if (g_hash_table_add (seen, GUINT_TO_POINTER (key)))
        g_array_append_val (positions, next);
    }
  }
  return positions;
}

static GArray *
sample_positions (void)
{
  GArray *positions = g_array_new (FALSE, TRUE, sizeof (Position));
  Random random = { 1 };

  for (unsigned round = 0; round < SAMPLED_ROUNDS; round++) {
    Position position = position_after ("");

    for (unsigned ply = 1; !is_over (position); ply++) {
      bool is_careful = random_below (&random, 2) == 0;

      position = play (position, is_careful ? choose (position, "normal", random_next (&random))
                                            : kit_random_move (game, &position, &random));
      if (ply >= FIRST_SAMPLED_PLY)
        g_array_append_val (positions, position);
    }
  }
  return positions;
}

GArray *
list_positions (void)
{
  return game->columns == 3 ? list_all_positions () : sample_positions ();
}

void
for_each_undecided (void (*check) (Position position))
{
  g_autoptr (GArray) positions = list_positions ();

  for (size_t i = 0; i < positions->len; i++)
    if (!is_over (g_array_index (positions, Position, i)))
      check (g_array_index (positions, Position, i));
}
