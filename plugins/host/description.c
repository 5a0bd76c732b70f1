/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "description.h"

#include <glib.h>
#include <string.h>

#define MAX_ID_LENGTH 64
/* Where moves are run together, a number must be one digit to be told from the next. */
#define MAX_SINGLE_DIGIT 9

static const char *const levels[] = { "easy", "normal", "hard", "perfect", NULL };
static const char *const topics[] = { "rules", "scoring", "strategy", "questions", NULL };

static bool
is_optional_text (const char *text)
{
  return text == NULL || g_utf8_validate (text, -1, NULL);
}

static bool
is_optional_message (const ParlorMessage *message)
{
  return is_optional_text (message->context) && is_optional_text (message->id) &&
         is_optional_text (message->plural);
}

static bool
is_message (const ParlorMessage *message)
{
  return message->id != NULL && message->id[0] != '\0' && is_optional_message (message);
}

static bool
is_id (const char *id)
{
  return id != NULL && g_ascii_isalnum (id[0]) && strlen (id) <= MAX_ID_LENGTH &&
         id[strspn (id, "abcdefghijklmnopqrstuvwxyz0123456789-")] == '\0';
}

/* Each of these returns what is wrong, or NULL. */

static const char *
check_names (const ParlorPlugin *plugin)
{
  if (plugin->abi == 0)
    return "abi must be PARLOR_PLUGIN_ABI";
  if (!is_id (plugin->id))
    return "id must be 1 to 64 lower-case letters, digits and hyphens";
  if (!is_id (plugin->family))
    return "family must be the id of a game";
  if (!is_message (&plugin->name))
    return "name must be a message in UTF-8";
  if (!is_optional_message (&plugin->summary) || !is_optional_message (&plugin->variant))
    return "summary and variant must be UTF-8";
  if (!is_optional_text (plugin->text_domain) || !is_optional_text (plugin->locale_dir))
    return "text_domain and locale_dir must be UTF-8";
  if (!is_optional_text (plugin->board_style) || !is_optional_text (plugin->piece_style))
    return "board_style and piece_style must be UTF-8";
  for (size_t i = 0; plugin->aliases != NULL && plugin->aliases[i] != NULL; i++)
    if (!is_optional_text (plugin->aliases[i]))
      return "aliases must be UTF-8";
  return NULL;
}

static const char *
check_size (const ParlorPlugin *plugin)
{
  unsigned longest = MAX (plugin->columns, MAX (plugin->rows, plugin->layers));

  if (plugin->columns == 0 || plugin->rows == 0 || longest > PARLOR_MAX_SIDE_LENGTH)
    return "columns and rows must be from 1 to " G_STRINGIFY (PARLOR_MAX_SIDE_LENGTH);
  if ((plugin->has_gravity || plugin->layers > 1) && longest > MAX_SINGLE_DIGIT)
    return "with gravity or layers, columns, rows and layers must be at most 9";
  if (plugin->has_gravity && plugin->layers > 1)
    return "a board with gravity must have one layer";
  if (plugin->columns * plugin->rows * plugin->layers > PARLOR_MAX_CELLS)
    return "the board must have at most " G_STRINGIFY (PARLOR_MAX_CELLS) " cells";
  if (plugin->line_length == 1 || plugin->line_length > longest)
    return "line_length must be at least 2 and fit the board";
  return NULL;
}

static const char *
check_blocks (const ParlorPlugin *plugin)
{
  if (plugin->block_columns == 0 && plugin->block_rows == 0)
    return NULL;
  if (plugin->block_columns == 0 || plugin->columns % plugin->block_columns != 0 ||
      plugin->block_rows == 0 || plugin->rows % plugin->block_rows != 0)
    return "block_columns and block_rows must divide columns and rows";
  return NULL;
}

static const char *
check_texts (const ParlorPlugin *plugin)
{
  size_t n_titles = plugin->cell_titles ? plugin->columns * plugin->rows * plugin->layers : 0;

  for (size_t i = 0; i < n_titles; i++)
    if (!is_optional_message (&plugin->cell_titles[i]))
      return "cell_titles must be UTF-8";

  if (plugin->n_help > 0 && plugin->help == NULL)
    return "help must hold n_help pages";
  for (size_t i = 0; i < plugin->n_help; i++) {
    const ParlorPage *page = &plugin->help[i];

    if (page->topic == NULL || !g_strv_contains (topics, page->topic))
      return "a help page's topic must be rules, scoring, strategy or questions";
    if (!is_message (&page->title) || !is_message (&page->body) ||
        !is_optional_text (page->moves) || !is_optional_text (page->cells))
      return "a help page must have a title and a body, and be UTF-8";
  }
  return NULL;
}

const char *
description_find_missing_function (const ParlorPlugin *plugin)
{
  if (plugin->position_size == 0 || plugin->position_size > PARLOR_MAX_POSITION_SIZE)
    return "position_size must be from 1 to " G_STRINGIFY (PARLOR_MAX_POSITION_SIZE);
  if (!plugin->to_move || !plugin->result || !plugin->owner || !plugin->legal_moves ||
      !plugin->play)
    return "to_move, result, owner, legal_moves and play must all be set";
  if ((plugin->engine_new == NULL) != (plugin->engine_free == NULL))
    return "engine_new and engine_free must be set together";
  return NULL;
}

static const char *
check_opponents (const ParlorPlugin *plugin)
{
  const char *const *stronger = levels;
  bool has_default = plugin->default_level == NULL;

  if (plugin->opponents == NULL)
    return "opponents must hold n_opponents levels";
  for (size_t i = 0; i < plugin->n_opponents; i++) {
    const ParlorOpponent *opponent = &plugin->opponents[i];

    while (*stronger != NULL && g_strcmp0 (*stronger, opponent->id) != 0)
      stronger++;
    if (*stronger++ == NULL)
      return "opponents must be among easy, normal, hard and perfect, in that order";
    if (!is_optional_message (&opponent->description))
      return "an opponent's description must be UTF-8";
    if (opponent->pro_score > 0 && opponent->expert_score >= opponent->pro_score)
      return "an opponent's expert_score must be below its pro_score";
    has_default = has_default || g_str_equal (opponent->id, plugin->default_level);
  }
  return has_default ? NULL : "default_level must be one of the opponents";
}

static const char *
check_rungs (const ParlorPlugin *plugin)
{
  if (plugin->n_rungs > 0 && plugin->rungs == NULL)
    return "rungs must hold n_rungs points of the rival's scale";
  for (size_t i = 0; i < plugin->n_rungs; i++) {
    if (plugin->rungs[i].rating <= (i > 0 ? plugin->rungs[i - 1].rating : 0))
      return "the ratings of rungs must be above 0, and rise";
    if (plugin->rungs[i].skill > PARLOR_MAX_SKILL)
      return "a rung's skill must be at most " G_STRINGIFY (PARLOR_MAX_SKILL);
  }
  return NULL;
}

static const char *
check_themes (const ParlorPlugin *plugin)
{
  if (plugin->n_themes > PARLOR_MAX_THEMES || (plugin->n_themes > 0 && plugin->themes == NULL))
    return "themes must hold n_themes themes, and at most " G_STRINGIFY (PARLOR_MAX_THEMES);
  for (size_t i = 0; i < plugin->n_themes; i++)
    if (!is_id (plugin->themes[i].id) || !is_message (&plugin->themes[i].title))
      return "a theme must have an id like a game's, and a title in UTF-8";
  return NULL;
}

const char *
description_find_fault (const ParlorPlugin *plugin)
{
  static const char *(*const checks[]) (const ParlorPlugin *) = {
    check_names, check_size, check_blocks, check_texts, check_opponents, check_themes, check_rungs,
  };
  const char *fault = NULL;

  for (size_t i = 0; i < G_N_ELEMENTS (checks) && fault == NULL; i++)
    fault = checks[i](plugin);
  return fault;
}
