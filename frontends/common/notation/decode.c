/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Turns text as people save and type it into plain UTF-8. */

#include "decode.h"

#include "notation.h"

#include <glib/gi18n.h>

#define UTF8_MARK "\xef\xbb\xbf"
#define NEXT_LINE 0x85
#define DOS_END_OF_FILE 0x1a

typedef struct {
  const char *name;
  const char *mark;
  gsize unit; /* bytes in a code unit, and so in the mark */
  gsize low;  /* where in a unit an ASCII character lies */
} Encoding;

/* UTF-32 comes first, since its little-endian mark starts with that of UTF-16. */
static const Encoding wide_encodings[] = {
  { "UTF-32LE", "\xff\xfe\0\0", 4, 0 },
  { "UTF-32BE", "\0\0\xfe\xff", 4, 3 },
  { "UTF-16LE", "\xff\xfe", 2, 0 },
  { "UTF-16BE", "\xfe\xff", 2, 1 },
};

static gboolean
is_ascii_unit (const Encoding *encoding, const char *unit)
{
  for (gsize i = 0; i < encoding->unit; i++)
    if ((unit[i] != '\0') != (i == encoding->low))
      return FALSE;
  return TRUE;
}

/* Moves are ASCII, so without a mark the zero bytes give the encoding away. */
static gboolean
is_mostly_ascii (const Encoding *encoding, const char *bytes, gsize length)
{
  gsize n_units = length / encoding->unit;
  gsize n_ascii = 0;

  for (gsize i = 0; i < n_units; i++)
    n_ascii += is_ascii_unit (encoding, bytes + i * encoding->unit);
  return length % encoding->unit == 0 && n_ascii * 2 > n_units;
}

static const Encoding *
find_wide_encoding (const char *bytes, gsize length)
{
  for (gsize i = 0; i < G_N_ELEMENTS (wide_encodings); i++) {
    const Encoding *encoding = &wide_encodings[i];

    if (length >= encoding->unit && memcmp (bytes, encoding->mark, encoding->unit) == 0)
      return encoding;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (wide_encodings); i++)
    if (is_mostly_ascii (&wide_encodings[i], bytes, length))
      return &wide_encodings[i];
  return NULL;
}

gsize
decode_measure_mark (const char *text)
{
  return g_str_has_prefix (text, UTF8_MARK) ? strlen (UTF8_MARK) : 0;
}

gboolean
decode_is_wide (const char *bytes, gsize length)
{
  return find_wide_encoding (bytes, length) != NULL;
}

static gboolean
ends_line (gunichar character)
{
  GUnicodeType type = g_unichar_type (character);

  return character == '\r' || character == NEXT_LINE || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static char *
unify_line_ends (const char *text)
{
  GString *out = g_string_new (NULL);

  for (const char *p = text; *p != '\0'; p = g_utf8_next_char (p)) {
    gunichar character = g_utf8_get_char (p);

    if ((character == '\r' && p[1] == '\n') || (character == DOS_END_OF_FILE && p[1] == '\0'))
      continue;
    g_string_append_unichar (out, ends_line (character) ? '\n' : character);
  }
  return g_string_free (out, FALSE);
}

char *
decode_text (const char *bytes, gsize length, GError **error)
{
  const Encoding *encoding = find_wide_encoding (bytes, length);
  g_autofree char *converted = NULL;
  g_autofree char *valid = NULL;

  if (length == 0)
    return g_strdup ("");

  if (encoding != NULL) {
    converted = g_convert (bytes, length, "UTF-8", encoding->name, NULL, &length, NULL);
    if (converted == NULL) {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                   /* Translators: %s is an encoding, such as UTF-16LE. */
                   _ ("The text starts as %s, but is damaged or cut short. Save it as UTF-8."),
                   encoding->name);
      return NULL;
    }
    bytes = converted;
  }

  if (memchr (bytes, '\0', length) != NULL) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                         _ ("This is not a text file. Save the moves as plain text."));
    return NULL;
  }

  valid = g_utf8_make_valid (bytes, length);
  return unify_line_ends (valid + decode_measure_mark (valid));
}

gboolean
decode_number (const char *text, guint64 min, guint64 max, guint64 *number)
{
  g_autofree char *digits = g_strstrip (notation_fold (text));

  return g_ascii_string_to_unsigned (digits, 10, min, max, number, NULL);
}
