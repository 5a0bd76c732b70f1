/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Reads the service's values: dictionaries, lists, fixed words and texts. */

#include "variants.h"

GPtrArray *
parlor_read_list (GVariant *list, ParlorValueReader read, gpointer unref, const char *domain)
{
  GPtrArray *values = g_ptr_array_new_with_free_func ((GDestroyNotify) unref);

  for (gsize i = 0; list != NULL && i < g_variant_n_children (list); i++) {
    g_autoptr (GVariant) item = g_variant_get_child_value (list, i);
    g_ptr_array_add (values, read (item, domain));
  }
  return values;
}

static const char *
translate (const char *domain, const char *context, const char *id, const char *plural, guint count)
{
  const char *untranslated = *plural != '\0' && count != 1 ? plural : id;

  if (domain == NULL || *domain == '\0')
    return untranslated;

  /* This is how gettext stores a context; it has no function for one with a plural. */
  g_autofree char *key = *context != '\0' ? g_strconcat (context, "\004", id, NULL) : g_strdup (id);
  const char *found =
      *plural != '\0' ? g_dngettext (domain, key, plural, count) : g_dgettext (domain, key);
  return found == key ? id : found;
}

/* One pass, so that braces inside an argument stay as they are. */
static char *
fill (const char *format, guint count, const char *const *arguments)
{
  int n_arguments = g_strv_length ((GStrv) arguments);
  GString *text = g_string_new (NULL);

  while (*format != '\0') {
    gboolean braces = format[0] == '{' && format[1] != '\0' && format[2] == '}';

    if (braces && format[1] == 'n') {
      g_string_append_printf (text, "%u", count);
      format += strlen ("{n}");
    } else if (braces && g_ascii_isdigit (format[1]) && format[1] - '0' < n_arguments) {
      g_string_append (text, arguments[format[1] - '0']);
      format += strlen ("{0}");
    } else {
      g_string_append_c (text, *format++);
    }
  }
  return g_string_free (text, FALSE);
}

char *
parlor_read_text (GVariant *text, const char *domain)
{
  const char *context, *id, *plural;
  guint count;
  g_autofree const char **arguments = NULL;

  if (text == NULL)
    return NULL;
  g_variant_get (text, "(&s&s&su^a&s)", &context, &id, &plural, &count, &arguments);
  if (*id == '\0')
    return NULL;
  return fill (translate (domain, context, id, plural, count), count, arguments);
}

GDateTime *
parlor_read_time (guint64 time)
{
  /* 30 December 9999, which every time zone can still show. */
  const GTimeSpan latest = G_GINT64_CONSTANT (253402128000) * G_TIME_SPAN_SECOND;
  g_autoptr (GDateTime) epoch = g_date_time_new_from_unix_utc (0);
  g_autoptr (GDateTime) utc = g_date_time_add (epoch, CLAMP ((GTimeSpan) time, 0, latest));

  return g_date_time_to_local (utc);
}

const char *
parlor_read_name (GVariant *names, guint player)
{
  const char *name = "";

  if (names != NULL && player >= 1 && player <= g_variant_n_children (names))
    g_variant_get_child (names, player - 1, "&s", &name);
  return *name != '\0' ? name : NULL;
}

int
parlor_read_word (GType type, const char *word)
{
  g_autoptr (GEnumClass) class = g_type_class_ref (type);
  const GEnumValue *value = word != NULL ? g_enum_get_value_by_nick (class, word) : NULL;

  return value != NULL ? value->value : 0;
}

char *
parlor_lookup_text (GVariant *dictionary, const char *key, const char *domain)
{
  g_autoptr (GVariant) text = g_variant_lookup_value (dictionary, key, G_VARIANT_TYPE ("(sssuas)"));

  return parlor_read_text (text, domain);
}

/* These avoid g_variant_lookup(), which first serialises the whole dictionary. */
char *
parlor_lookup_string (GVariant *dictionary, const char *key)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (dictionary, key, G_VARIANT_TYPE_STRING);
  const char *string = value != NULL ? g_variant_get_string (value, NULL) : "";

  return *string != '\0' ? g_strdup (string) : NULL;
}

GStrv
parlor_lookup_strv (GVariant *dictionary, const char *key)
{
  g_autoptr (GVariant) value =
      g_variant_lookup_value (dictionary, key, G_VARIANT_TYPE_STRING_ARRAY);

  return value != NULL ? g_variant_dup_strv (value, NULL) : g_new0 (char *, 1);
}

static gpointer
read_line (GVariant *line, const char *domain)
{
  return g_variant_dup_strv (line, NULL);
}

GPtrArray *
parlor_read_lines (GVariant *lines)
{
  return parlor_read_list (lines, read_line, g_strfreev, NULL);
}

guint
parlor_lookup_uint (GVariant *dictionary, const char *key)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (dictionary, key, G_VARIANT_TYPE_UINT32);

  return value != NULL ? g_variant_get_uint32 (value) : 0;
}

gboolean
parlor_lookup_boolean (GVariant *dictionary, const char *key)
{
  g_autoptr (GVariant) value = g_variant_lookup_value (dictionary, key, G_VARIANT_TYPE_BOOLEAN);

  return value != NULL && g_variant_get_boolean (value);
}

int
parlor_lookup_word (GVariant *dictionary, const char *key, GType type)
{
  g_autofree char *word = parlor_lookup_string (dictionary, key);

  return parlor_read_word (type, word);
}

gboolean
parlor_take_success (GVariant *reply)
{
  if (reply == NULL)
    return FALSE;
  g_variant_unref (reply);
  return TRUE;
}

char *
parlor_take_last_string (GVariant *reply)
{
  char *string;

  if (reply == NULL)
    return NULL;
  g_variant_get_child (reply, g_variant_n_children (reply) - 1, "s", &string);
  g_variant_unref (reply);
  return string;
}

GPtrArray *
parlor_take_list (GVariant *reply, ParlorValueReader read, gpointer unref, const char *domain)
{
  if (reply == NULL)
    return NULL;

  g_autoptr (GVariant) list = g_variant_get_child_value (reply, 0);
  g_variant_unref (reply);
  return parlor_read_list (list, read, unref, domain);
}

GVariant *
parlor_string_variant (const char *text)
{
  return g_variant_new_take_string (g_utf8_make_valid (text != NULL ? text : "", -1));
}

int
parlor_strv_index (char **strv, const char *string)
{
  for (int i = 0; string != NULL && strv[i] != NULL; i++) {
    if (g_str_equal (strv[i], string))
      return i;
  }
  return -1;
}

const char *
parlor_enum_to_word (GType type, int value)
{
  g_autoptr (GEnumClass) class = g_type_class_ref (type);
  const GEnumValue *found = g_enum_get_value (class, value);

  g_return_val_if_fail (found != NULL, NULL);

  return found->value_nick;
}
