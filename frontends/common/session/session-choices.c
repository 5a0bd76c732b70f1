/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "session-choices.h"

#include "wording.h"

#include <glib/gi18n-lib.h>

#define N_STRENGTHS 8
#define ROUND_NUMBER 50
#define MOST_THEMES 5

static void
clear_choice (gpointer data)
{
  SessionChoice *choice = data;

  g_free (choice->title);
  g_free (choice->theme);
  g_free (choice->detail);
}

static GArray *
new_choices (void)
{
  GArray *choices = g_array_new (FALSE, FALSE, sizeof (SessionChoice));

  g_array_set_clear_func (choices, clear_choice);
  return choices;
}

static void
add (GArray *choices, SessionChoice choice)
{
  g_array_append_val (choices, choice);
}

static char *
word_hold (ParlorGame *game, guint strength)
{
  if (strength == parlor_game_get_rival_weakest (game))
    /* Translators: %u is a rating, at which the rival is to stay. */
    return g_strdup_printf (_ ("Hold at %u, the weakest"), strength);
  if (strength == parlor_game_get_rival_strongest (game))
    return g_strdup_printf (_ ("Hold at %u, the strongest"), strength);
  return g_strdup_printf (_ ("Hold at %u"), strength);
}

static void
add_strength (GArray *choices, ParlorTable *table, guint strength)
{
  char *title = word_hold (parlor_table_get_game (table), strength);

  add (choices, (SessionChoice) { title, strength == parlor_table_get_held_strength (table),
                                  choices->len == 1, SESSION_CHANGE_HOLD_RIVAL, strength });
}

/* The steps are closer at the weak end, which is where a parent looks. */
static void
add_strengths (GArray *choices, ParlorTable *table)
{
  guint weakest = parlor_game_get_rival_weakest (parlor_table_get_game (table));
  guint strongest = parlor_game_get_rival_strongest (parlor_table_get_game (table));
  guint held = parlor_table_get_held_strength (table);
  guint last = 0;

  add (choices, (SessionChoice) { g_strdup (_ ("Follow my rating")), held == 0, FALSE,
                                  SESSION_CHANGE_HOLD_RIVAL });
  for (guint i = 0; i < N_STRENGTHS; i++) {
    double share = (double) i / (N_STRENGTHS - 1);
    guint strength = weakest + (guint) ((strongest - weakest) * share * (1 + share) / 2);

    if (i > 0 && i < N_STRENGTHS - 1)
      strength -= strength % ROUND_NUMBER;
    if (held > last && held < strength)
      add_strength (choices, table, held);
    if (strength > last)
      add_strength (choices, table, strength);
    last = MAX (last, strength);
  }
}

static void
add_puzzles (GArray *choices, ParlorTable *table)
{
  const char *const sources[] = {
    [PARLOR_PUZZLE_SOURCE_COLLECTION] = _ ("Any puzzle"),
    [PARLOR_PUZZLE_SOURCE_DAILY] = _ ("Puzzle of the day"),
    [PARLOR_PUZZLE_SOURCE_MISTAKE] = _ ("My own mistakes"),
  };
  GPtrArray *themes = parlor_game_get_puzzle_themes (parlor_table_get_game (table));
  ParlorPuzzle *puzzle = parlor_table_get_puzzle (table);
  const char *current = parlor_table_get_puzzle_theme (table);

  for (guint source = 0; source < G_N_ELEMENTS (sources); source++)
    add (choices, (SessionChoice) { g_strdup (sources[source]),
                                    current == NULL && puzzle != NULL &&
                                        source == parlor_puzzle_get_source (puzzle),
                                    FALSE, SESSION_CHANGE_SET_PUZZLE, source });
  for (guint i = 0; i < themes->len; i++) {
    const char *id = parlor_theme_get_id (themes->pdata[i]);

    if (parlor_theme_get_count (themes->pdata[i]) > 0)
      add (choices,
           (SessionChoice) { g_strdup (parlor_theme_get_title (themes->pdata[i])),
                             g_strcmp0 (id, current) == 0, choices->len == G_N_ELEMENTS (sources),
                             SESSION_CHANGE_SET_PUZZLE, PARLOR_PUZZLE_SOURCE_COLLECTION,
                             g_strdup (id) });
  }
}

static void
add_starters (GArray *choices, ParlorTable *table)
{
  for (guint player = 1; player <= 2; player++)
    /* Translators: %s is a person's name, or "Player 1". */
    add (choices,
         (SessionChoice) { g_strdup_printf (_ ("%s starts"), wording_player (player, table)),
                           player == parlor_table_get_starter (table), FALSE, SESSION_CHANGE_SET_UP,
                           player });
}

const char *
session_choices_get_title (ParlorTable *table)
{
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE)
    return C_ ("choices", "Choose");
  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_TWO_PLAYER)
    return C_ ("choices", "Players");
  return parlor_table_get_strength (table) > 0 ? C_ ("choices", "Strength") : NULL;
}

GArray *
session_choices_list (ParlorTable *table)
{
  GArray *choices = new_choices ();

  if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_PUZZLE)
    add_puzzles (choices, table);
  else if (parlor_table_get_kind (table) == PARLOR_TABLE_KIND_TWO_PLAYER)
    add_starters (choices, table);
  else if (parlor_table_get_strength (table) > 0)
    add_strengths (choices, table);
  return choices;
}

GArray *
session_choices_list_practice (ParlorGame *game, ParlorProgress *progress)
{
  GPtrArray *themes = parlor_progress_get_missed_themes (progress);
  GArray *choices = new_choices ();

  if (parlor_game_get_puzzle_table (game) == NULL)
    return choices;

  add (choices,
       (SessionChoice) { g_strdup (_ ("My own mistakes")), .kind = SESSION_CHANGE_SET_PUZZLE,
                         PARLOR_PUZZLE_SOURCE_MISTAKE, NULL, wording_mistakes (progress),
                         parlor_progress_get_mistakes_due (progress) == 0 });
  for (guint i = 0; i < themes->len && choices->len <= MOST_THEMES; i++) {
    ParlorTheme *theme = themes->pdata[i];

    /* Only the person's own mistakes have it. */
    if (parlor_theme_get_count (theme) == 0)
      continue;
    add (choices,
         (SessionChoice) { g_strdup (parlor_theme_get_title (theme)),
                           .kind = SESSION_CHANGE_SET_PUZZLE, PARLOR_PUZZLE_SOURCE_COLLECTION,
                           g_strdup (parlor_theme_get_id (theme)), wording_misses (theme) });
  }
  return choices;
}

void
session_choices_take (SessionSeat *seat, const SessionChoice *choice)
{
  ParlorTable *table = session_seat_get_table (seat);

  if (choice->kind == SESSION_CHANGE_SET_PUZZLE) {
    if (parlor_table_get_kind (table) != PARLOR_TABLE_KIND_PUZZLE)
      table = parlor_game_get_puzzle_table (parlor_table_get_game (table));
    session_set_puzzle (seat, table, choice->number, choice->theme);
  } else if (choice->kind == SESSION_CHANGE_SET_UP) {
    session_seat_start (seat, choice->number);
  } else if (!choice->is_current) {
    SessionChange *change = session_change_new (choice->kind, table, 0, NULL);

    change->strength = choice->number;
    session_seat_request (seat, change);
  }
}

ParlorTable *
session_find_puzzles (ParlorClient *client, ParlorGame *game)
{
  ParlorTable *table = parlor_game_get_puzzle_table (game);

  return table != NULL ? table
                       : parlor_game_get_puzzle_table (parlor_client_get_head (client, game));
}

void
session_go_to_puzzles (SessionSeat *seat)
{
  ParlorTable *table = session_find_puzzles (session_seat_get_client (seat),
                                             parlor_table_get_game (session_seat_get_table (seat)));

  if (table != NULL)
    session_seat_select (seat, table);
  else
    session_seat_refuse (seat, _ ("This game has no puzzles."));
}

void
session_set_puzzle (SessionSeat *seat,
                    ParlorTable *table,
                    ParlorPuzzleSource source,
                    const char *theme)
{
  if (table == NULL) {
    session_seat_refuse (seat, _ ("This game has no puzzles."));
    return;
  }

  SessionChange *change = session_change_new (SESSION_CHANGE_SET_PUZZLE, table, 0, NULL);

  change->source = source;
  change->theme = g_strdup (theme);
  session_seat_request (seat, change);
}

void
session_set_names (SessionSeat *seat, const char *first, const char *second)
{
  SessionChange *change =
      session_change_new (SESSION_CHANGE_SET_NAMES, session_seat_get_table (seat), 0, NULL);

  change->names[0] = g_strdup (first);
  change->names[1] = g_strdup (second);
  session_seat_request (seat, change);
}
