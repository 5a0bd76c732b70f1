/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* One run of a command: its options, its arguments and its table. */

#include "invocation.h"

#include "await.h"
#include "decode.h"
#include "lookup.h"
#include "output.h"
#include "wording.h"

#include <glib/gi18n.h>

gboolean
invocation_has (const Invocation *invocation, OptionId option)
{
  return invocation->flags[option] || invocation->values[option] != NULL;
}

guint64
invocation_number (const Invocation *invocation, OptionId option, guint64 otherwise)
{
  return invocation_has (invocation, option) ? invocation->numbers[option] : otherwise;
}

void
invocation_clear (Invocation *invocation)
{
  for (int i = 0; i < N_OPTIONS; i++)
    g_free (invocation->values[i]);
  g_strfreev (invocation->arguments);
  g_clear_object (&invocation->table);
  g_clear_object (&invocation->client);
}

/* In the C locale, bytes beyond ASCII are most likely UTF-8 all the same. */
static char *
decode_argument (const char *word)
{
  char *text = g_locale_to_utf8 (word, -1, NULL, NULL, NULL);

  return text != NULL ? text : g_utf8_make_valid (word, -1);
}

char *
invocation_dup_text (const Invocation *invocation, OptionId option)
{
  return invocation->values[option] != NULL ? decode_argument (invocation->values[option]) : NULL;
}

static GOptionContext *
new_context (Invocation *invocation)
{
  const Command *command = invocation->command;
  GOptionContext *context = g_option_context_new (NULL);
  /* Release 0.1 also took GLib's other spellings of --help. */
  GOptionEntry entries[N_OPTIONS + 2] = {
    { "help-all", '?', 0, G_OPTION_ARG_NONE, &invocation->flags[OPTION_HELP] },
  };
  GOptionEntry *entry = entries + 1;

  for (int i = 0; i < N_OPTIONS; i++) {
    if (!((command->options | COMMON_OPTIONS) & TAKES (i)))
      continue;

    *entry = (GOptionEntry) { options[i].name, options[i].letter, 0, G_OPTION_ARG_NONE,
                              &invocation->flags[i] };
    /* A file name is the one kind of value that GLib hands over undecoded. */
    if (options[i].placeholder != NULL) {
      entry->arg = G_OPTION_ARG_FILENAME;
      entry->arg_data = &invocation->values[i];
    }
    entry++;
  }

  g_option_context_set_help_enabled (context, FALSE);
  g_option_context_add_main_entries (context, entries, NULL);
  return context;
}

/* GLib does not read "-tVALUE" or "-t=VALUE", so they become two words. */
static GStrv
spell_out (const char *const *words)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  gboolean has_options = TRUE;

  g_strv_builder_add (builder, "parlor");
  for (; *words != NULL; words++) {
    g_autofree char *start = g_strndup (*words, 2);

    has_options = has_options && !g_str_equal (*words, "--");
    if (has_options && strlen (*words) > 2 && options_wants_value (start))
      g_strv_builder_add_many (builder, start, *words + ((*words)[2] == '=' ? 3 : 2), NULL);
    else
      g_strv_builder_add (builder, *words);
  }
  return g_strv_builder_end (builder);
}

static gboolean
read_numbers (Invocation *invocation, GError **error)
{
  for (int i = 0; i < N_OPTIONS; i++) {
    const Option *option = &options[i];
    g_autofree char *text = NULL;
    g_autofree char *echo = NULL;
    g_autofree char *max = NULL;

    if (invocation->values[i] == NULL || option->max == 0)
      continue;

    text = decode_argument (invocation->values[i]);
    if (decode_number (text, option->min, option->max, &invocation->numbers[i]))
      continue;

    echo = echo_shorten (text);
    max = g_strdup_printf ("%" G_GUINT64_FORMAT, option->max);
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
                 _ ("--%1$s takes a whole number from %2$u to %3$s, not “%4$s”."), option->name,
                 (guint) option->min, max, echo);
    return FALSE;
  }
  return TRUE;
}

static gboolean
read_choice (const Option *option, const char *value, guint64 *index, GError **error)
{
  g_autofree char *echo = echo_shorten (value);
  g_autofree char *choices = wording_choices (option->choices);

  for (*index = 0; option->choices[*index] != NULL; ++*index)
    if (g_ascii_strcasecmp (value, option->choices[*index]) == 0)
      return TRUE;
  g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE,
               _ ("--%1$s takes %2$s, not “%3$s”."), option->name, choices, echo);
  return FALSE;
}

static gboolean
read_choices (Invocation *invocation, GError **error)
{
  for (int i = 0; i < N_OPTIONS; i++)
    if (invocation->values[i] != NULL && options[i].choices != NULL &&
        !read_choice (&options[i], invocation->values[i], &invocation->numbers[i], error))
      return FALSE;
  return TRUE;
}

static gboolean
check_arguments (const Invocation *invocation, GError **error)
{
  const Command *command = invocation->command;
  Arguments kind = command->arguments;
  guint count = g_strv_length (invocation->arguments);
  gboolean is_table = kind == ARGUMENTS_TABLE || kind == ARGUMENTS_OPTIONAL_TABLE;
  gboolean has_table = invocation_has (invocation, OPTION_TABLE);
  guint allowed =
      kind == ARGUMENTS_NONE || kind == ARGUMENTS_NONE_NOR_GAME || (is_table && has_table) ? 0 : 1;
  gboolean is_needed = kind == ARGUMENTS_MOVE || kind == ARGUMENTS_FILE ||
                       kind == ARGUMENTS_INVITATION || (kind == ARGUMENTS_TABLE && !has_table);

  if (kind == ARGUMENTS_NAMES)
    allowed = 2;
  if ((count == 0 && is_needed) || (count == 1 && kind == ARGUMENTS_NAMES)) {
    /* Translators: A command and what it lacks, such as "move" and "MOVE". */
    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED, _ ("“%1$s” needs %2$s."),
                 command->name, _ (command->synopsis));
    return FALSE;
  }

  /* A move list, a pasted invitation or the name of a table, may be several words. */
  if (count > allowed && kind != ARGUMENTS_MOVES && kind != ARGUMENTS_INVITATION &&
      !(is_table && !has_table)) {
    g_autofree char *echo = echo_shorten (invocation->arguments[allowed]);

    g_set_error (error, G_OPTION_ERROR, G_OPTION_ERROR_FAILED,
                 _ ("“%1$s” is one argument too many for “%2$s”."), echo, command->name);
    return FALSE;
  }
  return TRUE;
}

gboolean
invocation_parse (Invocation *invocation, const char *const *words, GError **error)
{
  g_autoptr (GOptionContext) context = new_context (invocation);
  g_autoptr (GStrvBuilder) arguments = g_strv_builder_new ();
  g_auto (GStrv) rest = spell_out (words);
  gboolean is_path = invocation->command->arguments == ARGUMENTS_FILE;

  if (!g_option_context_parse_strv (context, &rest, error))
    return FALSE;
  if (invocation_has (invocation, OPTION_HELP))
    return TRUE;

  for (char **word = rest + 1; *word != NULL; word++) {
    g_autofree char *text = is_path ? g_strdup (*word) : decode_argument (*word);

    if (!g_str_equal (*word, "--"))
      g_strv_builder_add (arguments, text);
  }
  invocation->arguments = g_strv_builder_end (arguments);
  return read_numbers (invocation, error) && read_choices (invocation, error) &&
         check_arguments (invocation, error);
}

static char *
find_table_name (const Invocation *invocation)
{
  Arguments kind = invocation->command->arguments;

  if (invocation_has (invocation, OPTION_TABLE))
    return invocation_dup_text (invocation, OPTION_TABLE);
  if ((kind == ARGUMENTS_TABLE || kind == ARGUMENTS_OPTIONAL_TABLE) &&
      invocation->arguments[0] != NULL)
    return g_strjoinv (" ", invocation->arguments);
  return NULL;
}

/* A blocking call could not say that it waits. */
static ParlorClient *
connect_patiently (GError **error)
{
  g_autoptr (GAsyncInitable) client = g_object_new (PARLOR_TYPE_CLIENT, NULL);
  g_autoptr (GAsyncResult) result = NULL;
  gulong handler =
      g_signal_connect (client, "notify::stalled", G_CALLBACK (output_if_stalled), NULL);

  g_async_initable_init_async (client, G_PRIORITY_DEFAULT, NULL, await_keep, &result);
  await_result (&result);
  g_signal_handler_disconnect (client, handler);
  return g_async_initable_init_finish (client, result, error)
             ? PARLOR_CLIENT (g_steal_pointer (&client))
             : NULL;
}

gboolean
invocation_connect (Invocation *invocation, GError **error)
{
  g_autofree char *name = find_table_name (invocation);
  ParlorTable *table;

  invocation->client = connect_patiently (error);
  if (invocation->client == NULL)
    return FALSE;

  table = parlor_client_get_current (invocation->client);
  if (table == NULL)
    return invocation->command->arguments == ARGUMENTS_NONE_NOR_GAME ||
           output_fail (error, _ ("No game is installed."));
  if (name != NULL) {
    invocation->names_table = TRUE;
    invocation->names_level = lookup_names_level (invocation->client, name, table);
    table = lookup_table (invocation->client, name, table, error);
  }

  g_set_object (&invocation->table, table);
  return table != NULL;
}

ParlorSearch *
invocation_new_search (const Invocation *invocation)
{
  ParlorSearch *search = parlor_search_new ();

  if (invocation_has (invocation, OPTION_TIME_LIMIT))
    parlor_search_set_time_limit (search, (int) invocation->numbers[OPTION_TIME_LIMIT]);
  parlor_search_set_threads (search, invocation_number (invocation, OPTION_THREADS, 0));
  parlor_search_set_book (search, !invocation_has (invocation, OPTION_NO_BOOK));
  return search;
}
