/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What the library's own files may do with its objects. */

#pragma once

#include "link.h"

#pragma GCC visibility push(hidden)

#define PARLOR_PARAM_READABLE (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)

/* What tells a game, a table and the manager apart. */
typedef struct {
  const GDBusInterfaceInfo *interface;
  /* The properties with these names have new values. Notification is frozen. May be NULL. */
  void (*update) (ParlorObject *self, GPtrArray *changed);
  /* A signal of the interface, with arguments of the right types. May be NULL. */
  void (*signal) (ParlorObject *self, const char *name, GVariant *arguments);
} ParlorObjectHooks;

gpointer
parlor_object_new (GType type, const ParlorObjectHooks *hooks, ParlorLink *link, const char *path);
ParlorLink *parlor_object_get_link (ParlorObject *self);
GDBusInterfaceInfo *parlor_object_get_interface (ParlorObject *self);

/* Takes all properties anew: from a dictionary, or from a listing: the interfaces of each path. */
void parlor_object_load (ParlorObject *self, GVariant *dictionary);
void parlor_object_load_listed (ParlorObject *self, GHashTable *listing);

/* For a new object: its properties stay packed until one is read or changes, or until unpack. */
void parlor_object_load_later (ParlorObject *self, GHashTable *listing);
void parlor_object_unpack (gpointer self);

/* The arguments of PropertiesChanged, and any other signal. */
void parlor_object_receive_change (ParlorObject *self, GVariant *arguments);
void parlor_object_receive_signal (ParlorObject *self, GDBusMessage *message);

/* A property, which has the type that the interface declares; else NULL, "" or 0. */
GVariant *parlor_object_peek (gpointer self, const char *name);
const char *parlor_object_peek_string (gpointer self, const char *name);
gboolean parlor_object_peek_boolean (gpointer self, const char *name);
guint parlor_object_peek_uint (gpointer self, const char *name);
GStrv parlor_object_dup_strv (gpointer self, const char *name);

/* The same into a value, which holds an enumeration, a string, a GStrv, a gboolean or a guint. */
void parlor_object_read_value (gpointer self, const char *name, GValue *value);

gboolean parlor_arguments_match (GDBusArgInfo **declared, GVariant *arguments);

/* Makes a store hold these objects, and stays silent if it does already. */
void parlor_list_store_assign (GListStore *store, GPtrArray *objects);

ParlorGame *parlor_game_new (ParlorLink *link, const char *path, GHashTable *listing);
const char *parlor_game_get_domain (ParlorGame *self);
/* Gives the game a table for each of its levels. */
void parlor_game_list_tables (ParlorGame *self, GHashTable *listing);

ParlorTable *
parlor_table_new (ParlorGame *game, const char *level, const char *path, GHashTable *listing);

/* The floating options of a call to this method. The search may be NULL. */
GVariant *parlor_search_build_options (ParlorSearch *self, const char *method, guint token);
void parlor_search_report (ParlorSearch *self, double fraction, guint64 work);
void parlor_search_report_step (ParlorSearch *self, guint index, ParlorReviewStep *step);

#pragma GCC visibility pop
