/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The table of commands. */

#include "commands.h"

#include <glib/gi18n.h>

#define JSON TAKES (OPTION_JSON)
#define SETS_UP (JSON | TAKES (OPTION_STARTER) | TAKES (OPTION_RESIGN))
#define LINKS (JSON | TAKES (OPTION_ADDRESS) | TAKES (OPTION_NAME))
#define SOLVES (JSON | TAKES (OPTION_NO_BOOK) | TAKES (OPTION_THREADS))
#define SEARCHES (SOLVES | TAKES (OPTION_TIME_LIMIT))

const Command commands[] = {
  { "play", N_ ("[GAME[/LEVEL]]"), N_ ("Play in the terminal (the default)"),
    ARGUMENTS_OPTIONAL_TABLE, 0, TRUE, command_play, N_ ("Playing:") },
  { "puzzle", N_ ("[GAME]"), N_ ("Solve puzzles in the terminal"), ARGUMENTS_OPTIONAL_TABLE,
    JSON | TAKES (OPTION_DAILY) | TAKES (OPTION_MISTAKES) | TAKES (OPTION_THEME) |
        TAKES (OPTION_ID) | TAKES (OPTION_RESIGN),
    TRUE, command_puzzle },
  { "list", NULL, N_ ("List the tables"), ARGUMENTS_NONE, JSON | TAKES (OPTION_ALL),
    .run = command_list },
  { "select", N_ ("GAME[/LEVEL]"), N_ ("Make a table the current one"), ARGUMENTS_TABLE, JSON,
    .run = command_select },
  { "show", N_ ("[GAME[/LEVEL]]"), N_ ("Show the board"), ARGUMENTS_OPTIONAL_TABLE, JSON,
    .run = command_show },
  { "rules", N_ ("[GAME]"), N_ ("Explain a game: its rules, strategy and levels"),
    ARGUMENTS_OPTIONAL_TABLE, JSON, .run = command_rules },

  { "move", N_ ("MOVE"), N_ ("Play a move, such as 4 or b2"), ARGUMENTS_MOVE, JSON,
    .run = command_move, N_ ("One step at a time:") },
  { "new", NULL, N_ ("Start a new round"), ARGUMENTS_NONE, SETS_UP | TAKES (OPTION_RATING),
    .run = command_new },
  { "resign", NULL, N_ ("Give up the round"), ARGUMENTS_NONE, JSON, .run = command_resign },
  { "undo", NULL, N_ ("Take back a move (counts as assisted)"), ARGUMENTS_NONE, JSON,
    .run = command_undo },
  { "redo", NULL, N_ ("Play again what was taken back"), ARGUMENTS_NONE, JSON,
    .run = command_redo },
  { "load", N_ ("FILE"), N_ ("Set up the moves in a file, or - for standard input"), ARGUMENTS_FILE,
    SETS_UP, .run = command_load },
  { "names", N_ ("[FIRST SECOND]"), N_ ("Show or set what two players are called"), ARGUMENTS_NAMES,
    JSON, .run = command_names },

  { "invite", N_ ("GAME"), N_ ("Invite a friend on another computer"), ARGUMENTS_TABLE, LINKS,
    .run = command_invite, N_ ("With a friend on another computer:") },
  { "join", N_ ("INVITATION"),
    N_ ("Accept a friend’s invitation, or - to read it from standard input"), ARGUMENTS_INVITATION,
    LINKS, .run = command_join },
  { "wait", N_ ("[GAME]"), N_ ("Wait until your friend has moved or answered"),
    ARGUMENTS_OPTIONAL_TABLE, JSON | TAKES (OPTION_TIMEOUT), .run = command_wait },
  { "allow", N_ ("[GAME]"), N_ ("Let your friend take back a move"), ARGUMENTS_OPTIONAL_TABLE, JSON,
    .run = command_allow },
  { "decline", N_ ("[GAME]"), N_ ("Decline a request to take back, or withdraw your own"),
    ARGUMENTS_OPTIONAL_TABLE, JSON, .run = command_decline },
  { "reach", N_ ("[GAME]"), N_ ("Look for your friend at a new address"), ARGUMENTS_OPTIONAL_TABLE,
    JSON | TAKES (OPTION_ADDRESS), .run = command_reach },
  { "leave", N_ ("GAME"), N_ ("Stop playing your friend, or withdraw the invitation"),
    ARGUMENTS_TABLE, JSON, .run = command_leave },

  { "hint", NULL, N_ ("Suggest a move, and say why (counts as assisted)"), ARGUMENTS_NONE, JSON,
    .run = command_hint, N_ ("Hints and reviews:") },
  { "threats", NULL, N_ ("Show both sides’ threats (counts as assisted)"), ARGUMENTS_NONE, JSON,
    .run = command_threats },
  { "analyze", N_ ("[MOVES]"),
    N_ ("Show how good each move is, after MOVES or at the table (counts as assisted)"),
    ARGUMENTS_MOVES, SEARCHES, .run = command_analyze },
  { "review", N_ ("[ROUND]"), N_ ("Judge each move of a finished round"), ARGUMENTS_ROUND,
    SEARCHES | TAKES (OPTION_FILE) | TAKES (OPTION_RETRY) | TAKES (OPTION_RESIGN),
    .run = command_review },

  { "stats", N_ ("[GAME[/LEVEL]]"), N_ ("Show your wins, losses and scores"),
    ARGUMENTS_OPTIONAL_TABLE, JSON | TAKES (OPTION_ALL), .run = command_stats,
    N_ ("Results and saves:") },
  { "progress", N_ ("[GAME]"), N_ ("Show your ratings over time, and what to practise"),
    ARGUMENTS_OPTIONAL_TABLE, JSON, .run = command_progress },
  { "history", N_ ("[GAME[/LEVEL]]"), N_ ("List the finished rounds, newest first"),
    ARGUMENTS_OPTIONAL_TABLE, JSON | TAKES (OPTION_LIMIT) | TAKES (OPTION_BEFORE),
    .run = command_history },
  { "replay", N_ ("[ROUND]"), N_ ("Step through a finished round"), ARGUMENTS_ROUND,
    JSON | TAKES (OPTION_FILE) | TAKES (OPTION_PLY), .run = command_replay },
  { "export", N_ ("[ROUND]"), N_ ("Write a round as text, to keep or to send"), ARGUMENTS_ROUND,
    JSON | TAKES (OPTION_FILE) | TAKES (OPTION_FORMAT), .run = command_export },
  { "clear", NULL, N_ ("Forget a table’s statistics and history"), ARGUMENTS_NONE,
    JSON | TAKES (OPTION_YES), .run = command_clear },
  { "backup", N_ ("FILE"), N_ ("Copy all rounds and results to a file"), ARGUMENTS_FILE, JSON,
    .run = command_backup },
  { "restore", N_ ("FILE"), N_ ("Go back to a backup, and keep what it replaces"), ARGUMENTS_FILE,
    JSON, .run = command_restore },

  { "status", NULL, N_ ("Print one line about the table, for a status bar"), ARGUMENTS_NONE,
    JSON | TAKES (OPTION_FOLLOW), TRUE, command_status, N_ ("For scripts and other programs:") },
  { "watch", NULL, N_ ("Print each event at every table, until interrupted"), ARGUMENTS_NONE, JSON,
    TRUE, command_watch },
  { "solve", N_ ("GAME"), N_ ("Score the move list on each line of standard input"),
    ARGUMENTS_TABLE, SOLVES, TRUE, command_solve },
  { "engine", N_ ("GAME[/LEVEL]"), N_ ("Play for a program that runs matches"), ARGUMENTS_TABLE,
    TAKES (OPTION_PROTOCOL) | TAKES (OPTION_THREADS) | TAKES (OPTION_ENGINE_RATING), TRUE,
    command_engine },
  { "plugins", NULL, N_ ("List the plugins, and why any was refused"), ARGUMENTS_NONE_NOR_GAME,
    JSON | TAKES (OPTION_RELOAD), .run = command_plugins },
  { NULL },
};

const Command *
commands_find (const char *name)
{
  for (const Command *command = commands; command->name != NULL; command++)
    if (g_ascii_strcasecmp (command->name, name) == 0)
      return command;
  return g_str_equal (name, "analyse") ? commands_find ("analyze") : NULL;
}

int
commands_locate (const char *const *words)
{
  for (int i = 0; words[i] != NULL; i++) {
    if (words[i][0] != '-')
      return i;
    if (options_wants_value (words[i]) && words[i + 1] != NULL)
      i++;
  }
  return -1;
}
