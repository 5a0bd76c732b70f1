/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One plugin file, as it was at one time: its games, its hosts, and what is wrong with it. */

#pragma once

#include "tasks.h"

typedef enum {
  MODULE_LOADING,
  MODULE_LOADED,
  MODULE_REFUSED, /* it has no games */
  MODULE_FAULTED, /* a mark: such games as it has are still asked */
} ModuleState;

/* Others only read it, but for has_news. */
struct Module {
  char *path;
  char *stamp; /* see file-stamp.h */
  ModuleState state;
  char *reason;     /* why it is refused or faulted */
  GPtrArray *games; /* of Rules */
  bool has_news;    /* set when the state changes, or the file is found to have */
  bool is_outdated; /* its file has changed */
  bool hung_loading;

  HostPool *hosts;            /* for every search that somebody waits for */
  HostPool *spare_time_hosts; /* for harvests, so that none takes a warm host or makes it busy */
  TaskQueue *tasks;           /* for the rules; NULL where those run in this process */
  Task *loading;
};

/* The rules of a trusted plugin run in this process, and it is loaded at once. The path is
 * absolute. */
Module *module_new (const char *path, bool is_trusted);
Module *module_ref (Module *module);
void module_unref (Module *module);

/* It, or one of its saved rounds. */
bool module_is_loading (const Module *module);
bool module_is_busy (const Module *module);

/* Marks the module for a FAULT that is the plugin's, and puts the file's name before the message.
 */
void module_blame (Module *module, GError **error);
