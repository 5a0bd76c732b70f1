/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "tagging.h"

#include "kit/lesson.h"
#include "kit/score.h"
#include "teaching/reasons.h"
#include "themes.h"
#include "verify.h"

typedef struct {
  Oracle *oracle;
  const Rules *rules;
  Puzzle *puzzle;
  GArray *themes;
  ParlorRemark items[MAX_REMARKS];
} Tagger;

static bool
has_word (const char *words, const char *word)
{
  g_auto (GStrv) list = g_strsplit (words != NULL ? words : "", " ", -1);

  return word != NULL && g_strv_contains ((const char *const *) list, word);
}

/* False if none of them belongs to a theme. */
static bool
tag_remarks (Tagger *tagger, size_t n_remarks, bool are_merits)
{
  bool is_tagged = false;

  for (unsigned i = 0; i < tagger->themes->len; i++) {
    const ParlorPuzzleTheme *theme = g_array_index (tagger->themes, PuzzleTheme, i).theme;

    for (size_t j = 0; j < MIN (n_remarks, MAX_REMARKS); j++) {
      if (has_word (are_merits ? theme->merits : theme->reasons, tagger->items[j].id)) {
        puzzle_add_theme (tagger->puzzle, theme->id);
        is_tagged = true;
      }
    }
  }
  memset (tagger->items, 0, sizeof tagger->items);
  return is_tagged;
}

/* Asks what a review would say of the line from that move on: that this move walks into the loss,
 * or that it is a win not to be missed. False if that makes no theme. */
static bool
tag_lesson (Tagger *tagger, const MoveList *line, size_t first, bool is_win)
{
  const Rules *rules = tagger->rules;
  ParlorVariation rest = { line->moves + first, line->length - first };
  /* The other variation is cut to nothing that could be compared, and must lie elsewhere. */
  ParlorMove copy = rest.moves[0];
  ParlorVariation other = { &copy, 1 };
  const ParlorLesson asked = { sizeof asked, is_win ? other : rest, is_win ? rest : other, rest };
  ParlorValue value = value_proved (copy, is_win ? 1 : -1, (int) rest.length);
  g_autoptr (ReviewStep) step = review_step_new (value, VERDICT_MISTAKE, &value, 1);
  Remarks remarks = { tagger->items, MAX_REMARKS };
  ParlorLesson lesson = asked;
  Position position;

  rules_replay (rules, line->moves, first, &position);
  if (rules->plugin.teach != NULL)
    remarks.length = rules->plugin.teach (&position, &lesson, tagger->items, MAX_REMARKS);
  if (remarks.length == 0) {
    lesson = asked;
    reasons_tell_of_proof (rules, &position, step, &lesson, &remarks);
  }
  return tag_remarks (tagger, remarks.length, false);
}

/* A long win gets its theme from where the coach can first see how it ends. The winner makes the
 * line's last move. */
static void
tag_win (Tagger *tagger, const MoveList *line, size_t first)
{
  for (size_t ply = first; ply < line->length; ply += 2)
    if (line->length - ply <= TEACHABLE_PLIES && tag_lesson (tagger, line, ply, true))
      return;
}

/* How many moves the other side needs after it; 0 if it holds, or ends the round. */
static unsigned
count_moves_to_lose (Tagger *tagger, const Position *position, ParlorMove move)
{
  const PuzzleTask *task = &tagger->puzzle->task;
  Position after = *position;

  tagger->rules->plugin.play (&after, move);
  if (rules_is_over (tagger->rules, &after) ||
      judge_is_right (tagger->oracle, task, position, task->within, move))
    return 0;
  return oracle_count_moves_to_win (tagger->oracle, &after, ORACLE_EVER);
}

static void
tag_blunder (Tagger *tagger, ParlorMove move)
{
  MoveList line = tagger->puzzle->moves;

  line.moves[line.length++] = move;
  if (judge_play_out (tagger->oracle, &(PuzzleTask) { PUZZLE_WIN, line.length, 1 }, &line) ==
      PUZZLE_REACHED)
    tag_lesson (tagger, &line, tagger->puzzle->task.start, false);
}

static void
tag_danger (Tagger *tagger, const Position *position, const ParlorMove *tempting)
{
  MoveList line = tagger->puzzle->moves;
  size_t start = line.length++;
  PuzzleTask refutation = { PUZZLE_WIN, line.length };
  MoveList wrong = { 1, { tempting != NULL ? *tempting : 0 } };

  if (tempting == NULL)
    rules_list_moves (tagger->rules, position, &wrong);
  for (size_t i = 0; i < wrong.length; i++) {
    unsigned n_moves = count_moves_to_lose (tagger, position, wrong.moves[i]);

    if (n_moves == 1)
      tag_blunder (tagger, wrong.moves[i]);
    if (n_moves > refutation.within) {
      refutation.within = n_moves;
      line.moves[start] = wrong.moves[i];
    }
  }

  if (refutation.within > 1 &&
      judge_play_out (tagger->oracle, &refutation, &line) == PUZZLE_REACHED &&
      (line.length - start > TEACHABLE_PLIES || !tag_lesson (tagger, &line, start, false)))
    tag_win (tagger, &line, start + 1);
}

bool
tagging_tag (Oracle *oracle, Puzzle *puzzle, const ParlorMove *tempting)
{
  const Rules *rules = oracle_get_rules (oracle);
  g_autoptr (GArray) themes = themes_list (rules);
  g_autofree Tagger *tagger = g_new0 (Tagger, 1);
  size_t start = puzzle->task.start;
  MoveList line = puzzle->moves;
  Position position;

  if (judge_play_out (oracle, &puzzle->task, &line) != PUZZLE_REACHED || line.length == start)
    return false;

  *tagger = (Tagger) { oracle, rules, puzzle, themes };
  rules_replay (rules, line.moves, start, &position);
  puzzle->themes[0] = '\0';
  puzzle_add_theme (puzzle, themes_name_task (&puzzle->task));
  if (puzzle->task.goal == PUZZLE_WIN)
    tag_win (tagger, &line, start);
  else
    tag_danger (tagger, &position, tempting);

  if (rules->plugin.explain != NULL)
    tag_remarks (tagger,
                 rules->plugin.explain (&position, line.moves[start], tagger->items, MAX_REMARKS),
                 true);
  return !oracle_is_out (oracle);
}
