/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads the service's values: dictionaries, lists, fixed words and texts. */

#pragma once

#include <gio/gio.h>

#pragma GCC visibility push(hidden)

/* Makes one immutable value, with its texts translated in a game's domain. */
typedef gpointer (*ParlorValueReader) (GVariant *variant, const char *domain);

/* Makes a value of each item. A list that is NULL is empty. */
GPtrArray *
parlor_read_list (GVariant *list, ParlorValueReader read, gpointer unref, const char *domain);

/* Makes a GStrv of each item of a list of lines, aas, which may be NULL. */
GPtrArray *parlor_read_lines (GVariant *lines);

/* Translates and fills a text, (sssuas). Returns NULL for no text. */
char *parlor_read_text (GVariant *text, const char *domain);

/* In the local time zone, from microseconds since 1970. */
GDateTime *parlor_read_time (guint64 time);

/* A player's name from a list of them, which may be NULL and owns it; NULL for the default. */
const char *parlor_read_name (GVariant *names, guint player);

/* A word that the enumeration lacks, or NULL, reads as its first value. */
int parlor_read_word (GType type, const char *word);
const char *parlor_enum_to_word (GType type, int value);

/* These look a key up in a dictionary. Where it is absent they give NULL, 0 or an empty list. */
char *parlor_lookup_text (GVariant *dictionary, const char *key, const char *domain);
char *parlor_lookup_string (GVariant *dictionary, const char *key); /* NULL if empty, too */
GStrv parlor_lookup_strv (GVariant *dictionary, const char *key);
guint parlor_lookup_uint (GVariant *dictionary, const char *key);
gboolean parlor_lookup_boolean (GVariant *dictionary, const char *key);
int parlor_lookup_word (GVariant *dictionary, const char *key, GType type);

/* These consume a reply, and pass a failure, NULL, on. */
gboolean parlor_take_success (GVariant *reply);
char *parlor_take_last_string (GVariant *reply);
GPtrArray *
parlor_take_list (GVariant *reply, ParlorValueReader read, gpointer unref, const char *domain);

/* A floating string from a caller's text, which may be NULL or not be UTF-8. */
GVariant *parlor_string_variant (const char *text);

/* Returns the place of a string in a list, or -1. */
int parlor_strv_index (char **strv, const char *string);

#pragma GCC visibility pop
