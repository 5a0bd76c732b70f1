/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/reply.h"

#include "fault.h"
#include "notation.h"
#include "refusal.h"

#include <errno.h>
#include <string.h>

#define REPLACEMENT_CHARACTER 0xfffd

static const char *const refusal_names[] = {
  [REFUSAL_INVALID_ARGS] = SD_BUS_ERROR_INVALID_ARGS,
  [REFUSAL_LIMITS_EXCEEDED] = SD_BUS_ERROR_LIMITS_EXCEEDED,
  [REFUSAL_STALE] = ERROR_PREFIX "Stale",
  [REFUSAL_GAME_OVER] = ERROR_PREFIX "GameOver",
  [REFUSAL_NOT_YOUR_TURN] = ERROR_PREFIX "NotYourTurn",
  [REFUSAL_NOTHING_TO_UNDO] = ERROR_PREFIX "NothingToUndo",
  [REFUSAL_NOTHING_TO_REDO] = ERROR_PREFIX "NothingToRedo",
  [REFUSAL_NOT_ALLOWED] = ERROR_PREFIX "NotAllowed",
  [REFUSAL_NO_PUZZLE] = ERROR_PREFIX "NoPuzzle",
  [REFUSAL_MISMATCH] = ERROR_PREFIX "Mismatch",
  [REFUSAL_STORAGE] = ERROR_PREFIX "Storage",
  [REFUSAL_CANCELLED] = ERROR_PREFIX "Cancelled",
  [REFUSAL_PLUGIN] = ERROR_PREFIX "Plugin",
};

static const char *const notation_error_names[] = {
  [NOTATION_ERROR_GAME_OVER] = ERROR_PREFIX "GameOver",
  [NOTATION_ERROR_INVALID_MOVE] = ERROR_PREFIX "InvalidMove",
  [NOTATION_ERROR_ILLEGAL_MOVE] = ERROR_PREFIX "IllegalMove",
};

/* sd-bus refuses invalid UTF-8, and the noncharacters that GLib allows. Nor should busctl be made
 * to print a control character. */
static char *
make_printable (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *printable = g_string_new (NULL);

  for (const char *rest = valid; *rest != '\0'; rest = g_utf8_next_char (rest)) {
    gunichar character = g_utf8_get_char (rest);

    g_string_append_unichar (printable,
                             g_unichar_isprint (character) ? character : REPLACEMENT_CHARACTER);
  }
  return g_string_free (printable, FALSE);
}

static int
append_string (sd_bus_message *message, const char *text)
{
  int result = sd_bus_message_append_basic (message, SD_BUS_TYPE_STRING, text);

  if (result == -EINVAL) {
    g_autofree char *printable = make_printable (text);

    result = sd_bus_message_append_basic (message, SD_BUS_TYPE_STRING, printable);
  }
  return result;
}

int
reply_append_each (sd_bus_message *message, GVariant *value)
{
  int result = 0;
  gsize n_children = g_variant_n_children (value);

  for (gsize i = 0; result >= 0 && i < n_children; i++) {
    g_autoptr (GVariant) child = g_variant_get_child_value (value, i);

    result = reply_append (message, child);
  }
  return result;
}

static int
append_container (sd_bus_message *message, char kind, const char *contents, GVariant *value)
{
  int result = sd_bus_message_open_container (message, kind, contents);

  if (result >= 0)
    result = reply_append_each (message, value);
  return result < 0 ? result : sd_bus_message_close_container (message);
}

static int
append_members (sd_bus_message *message, char kind, GVariant *value)
{
  const char *type = g_variant_get_type_string (value);
  g_autofree char *members = g_strndup (type + 1, strlen (type) - 2);

  return append_container (message, kind, members, value);
}

int
reply_append_variant (sd_bus_message *message, GVariant *value)
{
  int result = sd_bus_message_open_container (message, SD_BUS_TYPE_VARIANT,
                                              g_variant_get_type_string (value));

  if (result >= 0)
    result = reply_append (message, value);
  return result < 0 ? result : sd_bus_message_close_container (message);
}

static int
append_variant (sd_bus_message *message, GVariant *value)
{
  g_autoptr (GVariant) child = g_variant_get_variant (value);

  return reply_append_variant (message, child);
}

int
reply_append (sd_bus_message *message, GVariant *value)
{
  const char *type = g_variant_get_type_string (value);

  switch (type[0]) {
  case G_VARIANT_CLASS_ARRAY:
    return append_container (message, SD_BUS_TYPE_ARRAY, type + 1, value);
  case G_VARIANT_CLASS_TUPLE:
    return append_members (message, SD_BUS_TYPE_STRUCT, value);
  case G_VARIANT_CLASS_DICT_ENTRY:
    return append_members (message, SD_BUS_TYPE_DICT_ENTRY, value);
  case G_VARIANT_CLASS_VARIANT:
    return append_variant (message, value);
  case G_VARIANT_CLASS_STRING:
    return append_string (message, g_variant_get_string (value, NULL));
  case G_VARIANT_CLASS_OBJECT_PATH:
    return sd_bus_message_append (message, "o", g_variant_get_string (value, NULL));
  case G_VARIANT_CLASS_BOOLEAN:
    return sd_bus_message_append (message, "b", g_variant_get_boolean (value));
  default:
    return sd_bus_message_append_basic (message, type[0], g_variant_get_data (value));
  }
}

int
reply_value (sd_bus_message *call, GVariant *value)
{
  g_autoptr (GVariant) owned = value != NULL ? g_variant_ref_sink (value) : NULL;
  g_autoptr (sd_bus_message) reply = NULL;
  int result;

  if (!sd_bus_message_get_expect_reply (call))
    return 1;

  result = sd_bus_message_new_method_return (call, &reply);
  if (result >= 0 && owned != NULL)
    result = reply_append (reply, owned);
  return result < 0 ? result : sd_bus_send (NULL, reply, NULL);
}

int
reply_packed (sd_bus_message *call, GVariant *value)
{
  g_autoptr (GVariant) owned = g_variant_ref_sink (value);
  g_autoptr (sd_bus_message) reply = NULL;
  int result = sd_bus_message_new_method_return (call, &reply);

  if (result >= 0)
    result = sd_bus_message_append_array (reply, SD_BUS_TYPE_BYTE, g_variant_get_data (owned),
                                          g_variant_get_size (owned));
  return result < 0 ? result : sd_bus_send (NULL, reply, NULL);
}

static const char *
name_error (const GError *error)
{
  if (error->domain == FAULT)
    return refusal_names[REFUSAL_PLUGIN];
  return (error->domain == REFUSAL ? refusal_names : notation_error_names)[error->code];
}

int
reply_error (sd_bus_message *call, const GError *error)
{
  if (fault_is_pending (error))
    return 1;

  const char *name = name_error (error);
  g_autofree char *message = make_printable (error->message);

  /* busctl shows the message alone, so it repeats the name. */
  int result = sd_bus_reply_method_errorf (call, name, "%s: %s", strrchr (name, '.') + 1, message);
  return result < 0 ? result : 1;
}
