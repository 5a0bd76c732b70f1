/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Fuzzes the readers of invitations, messages and acts. The first byte picks a reader, and the
 * second where to put the rest: into a good sample, or in its place. */

#include "link/invitation.h"
#include "link/message.h"
#include "remote/match.h"

#include <string.h>

int LLVMFuzzerTestOneInput (const uint8_t *data, size_t size);

/* What was read is written and read again as the same, and is fit to be shown. */
static void
read_invitation (const GString *text)
{
  g_auto (Invitation) invitation = { 0 };
  g_auto (Invitation) again = { 0 };

  if (!g_utf8_validate (text->str, -1, NULL) || !invitation_read (&invitation, text->str, NULL))
    return;

  g_autofree char *written = invitation_write (&invitation);
  g_assert_true (g_regex_match_simple ("^[a-z0-9:/,._-]+\\z", written, 0, 0));
  g_assert_true (invitation_read (&again, written, NULL));
  g_assert_cmpstrv (again.addresses, invitation.addresses);
}

static void
read_message (const GString *text)
{
  g_auto (Message) message = { 0 };
  g_auto (Message) again = { 0 };

  if (!message_read (&message, text->str, text->len) || message.kind != MESSAGE_TABLE)
    return;

  g_autoptr (GBytes) written = message_write (&message);
  g_assert_true (
      message_read (&again, g_bytes_get_data (written, NULL), g_bytes_get_size (written)));
  g_assert_true (g_variant_is_normal_form (message.statement));
  g_assert_cmpuint (again.port, ==, message.port);
}

static void
read_acts (const GString *text)
{
  g_auto (GStrv) lists = g_strsplit (text->str, "|", 2);
  Match match = { PLAYER_ONE };
  MatchView view;
  ActList again;

  if (g_strv_length (lists) < 2 || !act_list_read (&match.lists[0], lists[0]) ||
      !act_list_read (&match.lists[1], lists[1]))
    return;

  g_autofree char *written = act_list_write (&match.lists[0]);
  g_assert_true (act_list_read (&again, written) && act_list_begins_with (&again, &match.lists[0]));
  match_view (&match, &view);
  g_assert_cmpuint (view.n_moves, <=, match.lists[0].length + match.lists[1].length);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  static const struct {
    void (*read) (const GString *text);
    const char *sample;
  } readers[] = {
    { read_invitation, "parlor:1/qubic/192.0.2.5:7465,2001:db8::5:80/1800000000/"
                       "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef/"
                       "00112233445566778899aabbccddeeff" },
    { read_message, "[hello]\nversion=1\ngame=qubic\npairing=00\nsecret=00\n" },
    { read_message, "[refusal]\nreason=unknown\n" },
    { read_message, "[table]\nround=1\nname=A\nacts=0:a1\nseen=0\nleft=false\nport=7465\n" },
    { read_acts, "0:a1 1:ask 2:b2 3:decline|1:c3 2:consent 3:ask 4:resign" },
  };

  if (size < 2)
    return 0;

  size_t index = data[0] % G_N_ELEMENTS (readers);
  g_autoptr (GString) text = g_string_new (data[1] < 192 ? readers[index].sample : "");

  g_string_insert_len (text, data[1] % (text->len + 1), (const char *) data + 2, size - 2);
  readers[index].read (text);
  return 0;
}
