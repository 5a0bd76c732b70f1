/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/invitation.h"

#include "link/address.h"
#include "link/message.h"

#include <string.h>

#define MAX_TEXT_SIZE 4096
#define START_PATTERN "parlor:/*([0-9]{1,4})/"
#define PATTERN START_PATTERN "([a-z0-9-]+)/([^/]+)/([0-9]{1,12})/([0-9a-f]{64})/([0-9a-f]{32})"

/* Shells and chats take brackets for their own, and the port's colon is always the last. */
char *
invitation_write (const Invitation *invitation)
{
  g_autofree char *joined = g_strjoinv (",", invitation->addresses);
  g_autoptr (GString) addresses = g_string_new (joined);

  g_string_replace (addresses, "[", "", 0);
  g_string_replace (addresses, "]", "", 0);
  return g_strdup_printf ("parlor:%d/%s/%s/%" G_GINT64_FORMAT "/%s/%s", PROTOCOL_VERSION,
                          invitation->game, addresses->str, invitation->expires,
                          invitation->fingerprint, invitation->secret);
}

static char *
read_address (char *text)
{
  char *colon = strrchr (text, ':');
  guint64 port;
  guint16 no_port;

  if (colon == NULL || !g_ascii_string_to_unsigned (colon + 1, 10, 1, G_MAXUINT16, &port, NULL))
    return NULL;
  *colon = '\0';

  g_autofree char *host = address_split (text, &no_port, NULL);
  return host != NULL && no_port == 0 ? address_join (host, port) : NULL;
}

static GStrv
read_addresses (const char *text)
{
  g_auto (GStrv) words = g_strsplit (text, ",", MAX_ADDRESSES);
  g_auto (GStrv) addresses = g_new0 (char *, MAX_ADDRESSES + 1);

  for (size_t i = 0; words[i] != NULL; i++) {
    addresses[i] = read_address (words[i]);
    if (addresses[i] == NULL)
      return NULL;
  }
  return g_steal_pointer (&addresses);
}

/* Undoes what happens on the way: wrapped and quoted lines, invisible marks, capitals, escapes. */
static char *
tidy (const char *text)
{
  g_autofree char *unescaped = g_uri_unescape_string (text, NULL);
  GString *kept = g_string_new (NULL);

  for (const char *rest = unescaped != NULL ? unescaped : text; *rest != '\0'; rest++)
    if (g_ascii_isgraph (*rest) && *rest != '>')
      g_string_append_c (kept, g_ascii_tolower (*rest));
  return g_string_free (kept, FALSE);
}

static GStrv
find (const char *pattern, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, text, 0, &match) ? g_match_info_fetch_all (match) : NULL;
}

bool
invitation_read (Invitation *invitation, const char *text, GError **error)
{
  if (strnlen (text, MAX_TEXT_SIZE + 1) > MAX_TEXT_SIZE)
    return link_fail (error, LINK_ERROR_INVALID_INVITATION,
                      "the text has more than %d bytes; paste the invitation alone", MAX_TEXT_SIZE);

  g_autofree char *tidied = tidy (text);
  g_auto (GStrv) start = find (START_PATTERN, tidied);
  g_auto (GStrv) parts = find (PATTERN, tidied);

  if (start == NULL)
    return link_fail (error, LINK_ERROR_INVALID_INVITATION,
                      "that is no invitation; one starts with \"parlor:%d/\"", PROTOCOL_VERSION);
  if (!g_str_equal ((parts != NULL ? parts : start)[1], G_STRINGIFY (PROTOCOL_VERSION)))
    return link_fail (error, LINK_ERROR_OTHER_RELEASE,
                      "the invitation is from another release of Parlor; update the older one");

  invitation->addresses = parts != NULL ? read_addresses (parts[3]) : NULL;
  if (invitation->addresses == NULL)
    return link_fail (error, LINK_ERROR_INVALID_INVITATION,
                      "the invitation is cut short or was changed; copy all of it again");

  invitation->game = g_strdup (parts[2]);
  invitation->expires = g_ascii_strtoll (parts[4], NULL, 10);
  invitation->fingerprint = g_strdup (parts[5]);
  invitation->secret = g_strdup (parts[6]);
  return true;
}

void
invitation_clear (Invitation *invitation)
{
  g_clear_pointer (&invitation->game, g_free);
  g_clear_pointer (&invitation->addresses, g_strfreev);
  g_clear_pointer (&invitation->fingerprint, g_free);
  g_clear_pointer (&invitation->secret, g_free);
}

char *
invitation_name_pairing (const char *secret)
{
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, secret, -1);
}
