/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/invitation.h"

#define KEY "0123456789abcdef0123456789abcdef0123456789abcdef0123456789abcdef"
#define SECRET "00112233445566778899aabbccddeeff"
#define HEAD "parlor:1/four-in-a-row/192.0.2.5:7465,2001:db8::5:80,den.local:1"
#define TAIL "/1800000000/" KEY "/" SECRET

static void
test_as_it_arrives (void)
{
  static const char *const texts[] = {
    HEAD TAIL,
    "\xef\xbb\xbf  " HEAD TAIL "\r\n",
    "Come and play (100%): “" HEAD TAIL "”. Be quick, a day is all you have",
    "<" HEAD TAIL ">",
    "> " HEAD "/18000\n> 00000/" KEY "\r\n> /" SECRET,
    HEAD "\xe2\x80\x8b" TAIL,
    "Parlor://1/Four-in-a-row/192.0.2.5%3A7465%2C2001:DB8::5:80,den.local:1" TAIL "/",
    "[" HEAD TAIL "](" HEAD TAIL ")",
  };

  for (size_t i = 0; i < G_N_ELEMENTS (texts); i++) {
    g_auto (Invitation) invitation = { 0 };
    g_autoptr (GError) error = NULL;

    invitation_read (&invitation, texts[i], &error);
    g_assert_no_error (error);
    g_assert_cmpstr (invitation.addresses[1], ==, "[2001:db8::5]:80");

    g_autofree char *written = invitation_write (&invitation);
    g_assert_cmpstr (written, ==, HEAD TAIL);
  }
}

static void
assert_refused (const char *text, LinkError code)
{
  g_auto (Invitation) invitation = { 0 };
  g_autoptr (GError) error = NULL;

  g_assert_false (invitation_read (&invitation, text, &error));
  g_assert_error (error, LINK_ERROR, (int) code);
}

static void
test_refusals (void)
{
  g_autofree char *padding = g_strnfill (4096, ' ');
  g_autofree char *padded = g_strconcat (HEAD TAIL, padding, NULL);

  for (size_t length = 0; length < sizeof (HEAD TAIL) - 1; length++) {
    g_autofree char *start = g_strndup (HEAD TAIL, length);

    assert_refused (start, LINK_ERROR_INVALID_INVITATION);
  }
  assert_refused (padded, LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:1/qubic/host" TAIL, LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:1/qubic/host:0" TAIL, LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:1/qubic/::5%<b:1" TAIL, LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:1/qubic/<b:1" TAIL, LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:1/qubic/a:1,b:1,c:1,d:1,e:1,f:1,g:1,h:1,i:1" TAIL,
                  LINK_ERROR_INVALID_INVITATION);
  assert_refused ("parlor:2/anything", LINK_ERROR_OTHER_RELEASE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/invitation/as-it-arrives", test_as_it_arrives);
  g_test_add_func ("/invitation/refusals", test_refusals);
  return g_test_run ();
}
