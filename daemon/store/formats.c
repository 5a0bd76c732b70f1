/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* docs/developer/architecture.md describes the current format. To change it, add a step and never
 * edit a released one. A step
 *
 * - leaves each table that it makes or widens with a width that no table has ever had;
 * - adds all its columns before it updates a row, which would else keep a width in between;
 * - stores no blob;
 * - does no harm to rows that were written after it, since recovery takes each row through every
 *   step that follows the first format with its width. */

#include "store/formats.h"

#include <glib.h>

typedef struct {
  const char *sql;
  RowShape new_shapes[FORMAT_MAX_SHAPES];
} Step;

/* clang-format off */
#define ADD_NUMBER(table, name) \
  "ALTER TABLE " #table " ADD COLUMN " #name " NUMERIC NOT NULL DEFAULT 0;"
#define ADD_TEXT(table, name) \
  "ALTER TABLE " #table " ADD COLUMN " #name " TEXT NOT NULL DEFAULT '';"
#define COUNT_MOVES(text) \
  "length (" text ") - length (replace (" text ", ' ', '')) + (" text " != '')"

static const Step steps[FORMAT_CURRENT + 1] = {
  [1] = {
    "CREATE TABLE tables ("
      "name TEXT NOT NULL UNIQUE, revision INT NOT NULL, updated INT NOT NULL, "
      "starter INT NOT NULL, moves TEXT NOT NULL, undone TEXT NOT NULL, resigner INT NOT NULL, "
      "standing TEXT NOT NULL, person_moved INT NOT NULL, recorded INT NOT NULL, "
      "achievements INT NOT NULL, played INT NOT NULL, wins INT NOT NULL, losses INT NOT NULL, "
      "draws INT NOT NULL, assisted INT NOT NULL, streak INT NOT NULL, best_streak INT NOT NULL, "
      "best_score INT NOT NULL, total_score INT NOT NULL);"
    "CREATE TABLE settings (key TEXT NOT NULL UNIQUE, value TEXT NOT NULL);"
    "CREATE TABLE notices ("
      "id INTEGER PRIMARY KEY, kind TEXT NOT NULL, detail TEXT NOT NULL, "
      "dismissed INT NOT NULL DEFAULT 0);"
    "CREATE TABLE set_aside ("
      "name TEXT NOT NULL, updated INT, starter INT, moves TEXT, undone TEXT);"
    "CREATE TABLE rounds ("
      "id INTEGER PRIMARY KEY, name TEXT NOT NULL, ended INT NOT NULL, starter INT NOT NULL, "
      "moves TEXT NOT NULL, state TEXT NOT NULL, resigned INT NOT NULL, standing TEXT NOT NULL, "
      "score INT NOT NULL);"
    "CREATE INDEX rounds_by_name ON rounds (name);",
    { { "tables", 20 }, { "settings", 2 }, { "notices", 4 }, { "set_aside", 5 }, { "rounds", 9 } },
  },
  [2] = {
    "ALTER TABLE tables ADD COLUMN kind TEXT NOT NULL DEFAULT 'computer';"
    ADD_NUMBER (tables, given) ADD_TEXT (tables, name1) ADD_TEXT (tables, name2)
    ADD_NUMBER (tables, strength)
    ADD_NUMBER (tables, rating) ADD_NUMBER (tables, deviation) ADD_NUMBER (tables, volatility)
    ADD_NUMBER (tables, rating_change) ADD_NUMBER (tables, held_strength)
    ADD_TEXT (tables, puzzle) ADD_TEXT (tables, source) ADD_TEXT (tables, result)
    ADD_TEXT (tables, course) ADD_NUMBER (tables, rated) ADD_TEXT (tables, theme)
    ADD_TEXT (tables, friendship)

    ADD_NUMBER (rounds, given) ADD_TEXT (rounds, name1) ADD_TEXT (rounds, name2)
    ADD_NUMBER (rounds, strength)
    ADD_NUMBER (rounds, rating) ADD_NUMBER (rounds, deviation) ADD_NUMBER (rounds, volatility)
    "ALTER TABLE rounds ADD COLUMN accuracy INT NOT NULL DEFAULT -1;"

    "UPDATE tables SET kind = 'two-player' WHERE name GLOB '*/two-player';"
    /* Format 1 does not say which moves of a practice round were set up, so all may have been. */
    "UPDATE tables SET given = " COUNT_MOVES ("trim (moves || ' ' || undone)")
      " WHERE standing = 'practice';"
    "UPDATE rounds SET given = " COUNT_MOVES ("moves") " WHERE standing = 'practice';"

    "CREATE TABLE attempts ("
      "id INTEGER PRIMARY KEY, name TEXT NOT NULL, ended INT NOT NULL, puzzle TEXT NOT NULL, "
      "themes TEXT NOT NULL, source TEXT NOT NULL, result TEXT NOT NULL, "
      "rating NUMERIC NOT NULL, deviation NUMERIC NOT NULL, volatility NUMERIC NOT NULL);"
    "CREATE INDEX attempts_by_name ON attempts (name);"
    "CREATE TABLE mistakes ("
      "name TEXT NOT NULL, id TEXT NOT NULL, puzzle TEXT NOT NULL, round INT NOT NULL, "
      "due INT NOT NULL, failures INT NOT NULL, UNIQUE (name, id));",
    { { "tables", 37 }, { "rounds", 17 }, { "attempts", 10 }, { "mistakes", 6 } },
  },
};
/* clang-format on */

const RowShape *
format_list_new_shapes (int format)
{
  return steps[format].new_shapes;
}

int
format_apply (sqlite3 *database, int format)
{
  g_autofree char *sql = g_strdup_printf ("%s PRAGMA user_version = %d", steps[format].sql, format);
  int result = sqlite3_exec (database, sql, NULL, NULL, NULL);

  /* The SQL is right, so the schema is not. */
  return result == SQLITE_ERROR ? SQLITE_CORRUPT : result;
}

int
format_upgrade (sqlite3 *database, int from)
{
  int result = SQLITE_OK;

  for (int format = from + 1; result == SQLITE_OK && format <= FORMAT_CURRENT; format++)
    result = format_apply (database, format);
  return result;
}
