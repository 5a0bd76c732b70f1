/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the two protocols share. */

#pragma once

#include "finder.h"
#include "notifier.h"

typedef struct {
  GDBusConnection *connection;
  Idle idle;
  Finder *finder;
  Notifier *notifier;
  char *next_token; /* what KRunner has given for its next Run */

  GCancellable *cancellable; /* of the changes and the news under way */
  guint n_changes;
} Provider;

typedef struct {
  const char *name;
  void (*handle) (Provider *provider, GVariant *arguments, GDBusMethodInvocation *invocation);
} ProviderMethod;

/* Each returns the id of its registration, or 0. The methods end with one that has no name. */
guint provider_export (Provider *self,
                       const GDBusInterfaceInfo *interface,
                       const ProviderMethod *methods,
                       GError **error);
guint shell_provider_register (Provider *provider, GError **error);
guint krunner_provider_register (Provider *provider, GError **error);
guint friend_news_register (Provider *provider, GError **error);

/* The last move, and then the result or whose turn it is. */
char *provider_word_last_move (ParlorTable *table);

/* Does what a row offers: opens its table, or plays its move. The token is launcher_open()'s. */
void provider_activate (Provider *self, const char *id, const char *token);

/* Starts a new round at a row's table, if the finished one is still there. */
void provider_start_next_round (Provider *self, const char *id);
