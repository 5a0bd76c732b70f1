/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/message.h"

#include "remote/courier-api.h"
#include "words.h"

static const char *const kind_words[] = { "hello", "welcome", "refusal", "table", NULL };
static const char *const reason_words[] = {
  "busy", "release", "no-game", "unknown", "mismatch", NULL,
};

static void
write_hello (GKeyFile *file, const char *group, const Message *message)
{
  g_key_file_set_integer (file, group, "version", message->version);
  g_key_file_set_string (file, group, "game", message->game);
  g_key_file_set_string (file, group, "pairing", message->pairing);
  if (message->secret != NULL)
    g_key_file_set_string (file, group, "secret", message->secret);
}

static void
write_table (GKeyFile *file, const char *group, const Message *message)
{
  const char *name, *acts;
  guint32 round, n_seen;
  gboolean has_left;

  g_variant_get (message->statement, "(u&s&sub)", &round, &name, &acts, &n_seen, &has_left);
  g_key_file_set_uint64 (file, group, "round", round);
  g_key_file_set_string (file, group, "name", name);
  g_key_file_set_string (file, group, "acts", acts);
  g_key_file_set_uint64 (file, group, "seen", n_seen);
  g_key_file_set_boolean (file, group, "left", has_left);
  g_key_file_set_uint64 (file, group, "port", message->port);
}

GBytes *
message_write (const Message *message)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();
  const char *group = kind_words[message->kind];
  gsize size;

  switch (message->kind) {
  case MESSAGE_HELLO:
    write_hello (file, group, message);
    break;
  case MESSAGE_WELCOME:
    g_key_file_set_integer (file, group, "version", PROTOCOL_VERSION);
    break;
  case MESSAGE_REFUSAL:
    g_key_file_set_string (file, group, "reason", reason_words[message->reason]);
    break;
  case MESSAGE_TABLE:
    write_table (file, group, message);
    break;
  }

  char *text = g_key_file_to_data (file, &size, NULL);
  return g_bytes_new_take (text, size);
}

static bool
read_number (GKeyFile *file, const char *group, const char *key, guint64 max, guint64 *number)
{
  g_autofree char *text = g_key_file_get_value (file, group, key, NULL);

  return text != NULL && g_ascii_string_to_unsigned (text, 10, 0, max, number, NULL);
}

static bool
read_hello (GKeyFile *file, const char *group, Message *message)
{
  guint64 version;

  if (!read_number (file, group, "version", G_MAXINT, &version))
    return false;
  message->version = (int) version;
  if (version != PROTOCOL_VERSION)
    return true;

  message->game = g_key_file_get_string (file, group, "game", NULL);
  message->pairing = g_key_file_get_string (file, group, "pairing", NULL);
  message->secret = g_key_file_get_string (file, group, "secret", NULL);
  return message->game != NULL && message->pairing != NULL;
}

static bool
read_table (GKeyFile *file, const char *group, Message *message)
{
  g_autofree char *name = g_key_file_get_string (file, group, "name", NULL);
  g_autofree char *acts = g_key_file_get_string (file, group, "acts", NULL);
  gboolean has_left = g_key_file_get_boolean (file, group, "left", NULL);
  guint64 round, n_seen, port;

  if (name == NULL || acts == NULL || !read_number (file, group, "round", G_MAXUINT32, &round) ||
      !read_number (file, group, "seen", G_MAXUINT32, &n_seen) ||
      !read_number (file, group, "port", G_MAXUINT16, &port))
    return false;

  message->port = port;
  message->statement = g_variant_ref_sink (
      g_variant_new (STATEMENT_TYPE, (guint32) round, name, acts, (guint32) n_seen, has_left));
  return true;
}

bool
message_read (Message *message, const char *data, size_t size)
{
  g_autoptr (GKeyFile) file = g_key_file_new ();

  if (size == 0 || !g_utf8_validate_len (data, size, NULL) ||
      !g_key_file_load_from_data (file, data, size, G_KEY_FILE_NONE, NULL))
    return false;

  g_autofree char *group = g_key_file_get_start_group (file);
  int kind = words_find (kind_words, group);
  if (kind < 0)
    return false;

  message->kind = kind;
  if (kind == MESSAGE_REFUSAL) {
    g_autofree char *reason = g_key_file_get_string (file, group, "reason", NULL);

    message->reason = MAX (words_find (reason_words, reason), REASON_BUSY);
  }
  if (kind == MESSAGE_HELLO)
    return read_hello (file, group, message);
  return kind != MESSAGE_TABLE || read_table (file, group, message);
}

void
message_clear (Message *message)
{
  g_clear_pointer (&message->game, g_free);
  g_clear_pointer (&message->pairing, g_free);
  g_clear_pointer (&message->secret, g_free);
  g_clear_pointer (&message->statement, g_variant_unref);
}
