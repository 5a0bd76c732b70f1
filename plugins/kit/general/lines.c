/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "lines.h"

#define N_AXES 3

typedef struct {
  uint8_t pieces[2];
  ParlorCell first;
  int16_t step;
} Line;

/* What a line is worth beyond its pieces, by how many it lacks. */
static const int32_t bonuses[] = { 0, 200, 80, 20, 4 };

static Line *
get_line (const Lines *lines, size_t index)
{
  return &g_array_index (lines->lines, Line, index);
}

/* Stands for the lack of a line that holds a piece of the other side. */
static int
get_closed_lack (const Lines *lines)
{
  return lines->length + 1;
}

static void
count_line (const Lines *lines, Prospects *prospects, const Line *line, int lack, int change)
{
  if (lack >= N_LACKS)
    return;

  prospects->n_lacking[lack] += change;
  for (int i = 0; i < lines->length; i++)
    prospects->cell_lacking[lack][line->first + i * line->step] += change;
}

static inline void
change_lack (const Lines *lines, Prospects *prospects, const Line *line, int from, int to)
{
  int32_t gain = lines->worths[to] - lines->worths[from];
  int32_t *cell_worth = &prospects->cell_worth[line->first];
  int length = lines->length;
  int step = line->step;

  prospects->worth += gain;
  for (int i = 0; i < length; i++)
    cell_worth[i * step] += gain;
  if (MIN (from, to) < N_LACKS) {
    count_line (lines, prospects, line, from, -1);
    count_line (lines, prospects, line, to, 1);
  }
}

void
lines_place (Lines *lines, ParlorSide side, ParlorCell cell)
{
  size_t own = side == PARLOR_SECOND;

  lines->owners[cell] = side;
  for (size_t i = lines->through_start[cell]; i < lines->through_start[cell + 1]; i++) {
    Line *line = get_line (lines, lines->through[i]);
    int own_lack = lines->length - line->pieces[own];
    int other_lack = lines->length - line->pieces[!own];

    if (other_lack == lines->length)
      change_lack (lines, &lines->prospects[own], line, own_lack, own_lack - 1);
    if (own_lack == lines->length)
      change_lack (lines, &lines->prospects[!own], line, other_lack, get_closed_lack (lines));
    line->pieces[own]++;
  }
}

void
lines_remove (Lines *lines, ParlorCell cell)
{
  size_t own = lines->owners[cell] == PARLOR_SECOND;

  lines->owners[cell] = PARLOR_NOBODY;
  for (size_t i = lines->through_start[cell]; i < lines->through_start[cell + 1]; i++) {
    Line *line = get_line (lines, lines->through[i]);
    int own_lack = lines->length - --line->pieces[own];
    int other_lack = lines->length - line->pieces[!own];

    if (other_lack == lines->length)
      change_lack (lines, &lines->prospects[own], line, own_lack - 1, own_lack);
    if (own_lack == lines->length)
      change_lack (lines, &lines->prospects[!own], line, get_closed_lack (lines), other_lack);
  }
}

void
lines_set_position (Lines *lines, const void *position)
{
  for (size_t cell = 0; cell < count_cells (lines->plugin); cell++) {
    ParlorSide owner = lines->plugin->owner (position, cell);

    if (lines->owners[cell] != PARLOR_NOBODY)
      lines_remove (lines, cell);
    if (owner != PARLOR_NOBODY)
      lines_place (lines, owner, cell);
  }
}

static bool
has_cell (const Lines *lines, const Line *line, ParlorCell cell)
{
  int distance = cell - line->first;

  return distance >= 0 && distance < lines->length * line->step && distance % line->step == 0;
}

bool
lines_join_in_threat (const Lines *lines, ParlorSide side, ParlorCell cell, ParlorCell other)
{
  size_t own = side == PARLOR_SECOND;

  for (size_t i = lines->through_start[cell]; i < lines->through_start[cell + 1]; i++) {
    const Line *line = get_line (lines, lines->through[i]);

    if (line->pieces[own] == lines->length - 2 && line->pieces[!own] == 0 &&
        has_cell (lines, line, other))
      return true;
  }
  return false;
}

/* Adds the line that starts in the cell, if it ends in the same block. A direction has a digit in
 * base 3 for each axis: back, stay or forward. */
static void
add_line (Lines *lines, ParlorCell first, int direction)
{
  const ParlorPlugin *plugin = lines->plugin;
  const int sizes[N_AXES] = { plugin->columns, plugin->rows, MAX (plugin->layers, 1) };
  const int block_sizes[N_AXES] = { plugin->block_columns, plugin->block_rows, 0 };
  Line line = { .first = first };
  int stride = 1;

  for (size_t axis = 0; axis < N_AXES; stride *= sizes[axis++], direction /= 3) {
    int room = block_sizes[axis] != 0 ? block_sizes[axis] : sizes[axis];
    int way = direction % 3 - 1;
    int end = first / stride % sizes[axis] % room + way * (lines->length - 1);

    if (end < 0 || end >= room)
      return;
    line.step += way * stride;
  }

  /* Of two opposite directions, one is enough. */
  if (line.step > 0)
    g_array_append_val (lines->lines, line);
}

static void
index_lines (Lines *lines)
{
  uint32_t ends[PARLOR_MAX_CELLS] = { 0 };

  for (size_t i = 0; i < lines->lines->len; i++)
    for (int j = 0; j < lines->length; j++)
      ends[get_line (lines, i)->first + j * get_line (lines, i)->step]++;

  for (size_t cell = 0; cell < PARLOR_MAX_CELLS; cell++) {
    lines->through_start[cell + 1] = lines->through_start[cell] + ends[cell];
    ends[cell] = lines->through_start[cell];
  }

  lines->through = g_new (uint16_t, lines->through_start[PARLOR_MAX_CELLS]);
  for (size_t i = 0; i < lines->lines->len; i++)
    for (int j = 0; j < lines->length; j++)
      lines->through[ends[get_line (lines, i)->first + j * get_line (lines, i)->step]++] = i;
}

Lines *
lines_new (const ParlorPlugin *plugin)
{
  Lines *lines = g_new0 (Lines, 1);

  lines->plugin = plugin;
  lines->length = plugin->line_length;
  lines->lines = g_array_new (FALSE, FALSE, sizeof (Line));
  for (size_t cell = 0; cell < count_cells (plugin); cell++)
    for (int direction = 0; direction < 3 * 3 * 3; direction++)
      add_line (lines, cell, direction);
  index_lines (lines);

  /* A line that is complete and has not won is of no use to anybody. */
  for (int lack = 1; lack <= lines->length; lack++)
    lines->worths[lack] =
        1 + lines->length - lack +
        (lack < MIN (lines->length, (int) G_N_ELEMENTS (bonuses)) ? bonuses[lack] : 0);

  for (size_t i = 0; i < lines->lines->len; i++)
    for (size_t side = 0; side < 2; side++)
      change_lack (lines, &lines->prospects[side], get_line (lines, i), get_closed_lack (lines),
                   lines->length);
  return lines;
}

void
lines_free (Lines *lines)
{
  g_array_unref (lines->lines);
  g_free (lines->through);
  g_free (lines);
}
