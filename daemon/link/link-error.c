/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/link-error.h"

#include <string.h>

#define PREFIX "org.parlor.Games1.Error."

static const GDBusErrorEntry entries[] = {
  { LINK_ERROR_NOT_ALLOWED, PREFIX "NotAllowed" },
  { LINK_ERROR_STORAGE, PREFIX "Storage" },
  { LINK_ERROR_INVALID_INVITATION, PREFIX "InvalidInvitation" },
  { LINK_ERROR_OWN_INVITATION, PREFIX "OwnInvitation" },
  { LINK_ERROR_EXPIRED, PREFIX "Expired" },
  { LINK_ERROR_REFUSED, PREFIX "Refused" },
  { LINK_ERROR_UNREACHABLE, PREFIX "Unreachable" },
  { LINK_ERROR_IMPOSTOR, PREFIX "Impostor" },
  { LINK_ERROR_OTHER_RELEASE, PREFIX "OtherRelease" },
  { LINK_ERROR_NO_GAME, PREFIX "NoGame" },
  { LINK_ERROR_FRIEND_LACKS_GAME, PREFIX "FriendLacksGame" },
  { LINK_ERROR_CANNOT_LISTEN, PREFIX "CannotListen" },
  { LINK_ERROR_MISMATCH, PREFIX "Mismatch" },
};

GQuark
link_error_quark (void)
{
  static gsize quark;

  g_dbus_error_register_error_domain ("parlor-link-error", &quark, entries, G_N_ELEMENTS (entries));
  return (GQuark) quark;
}

bool
link_fail (GError **error, LinkError code, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (error, g_error_new_valist (LINK_ERROR, code, format, arguments));
  va_end (arguments);
  return false;
}

/* busctl shows the message alone, so it repeats the name, as the service's do. */
void
link_error_return (GDBusMethodInvocation *call, const GError *error)
{
  g_autoptr (GError) plain = g_error_copy (error);
  g_autofree char *name = g_dbus_error_get_remote_error (error);

  if (name != NULL) {
    g_dbus_error_strip_remote_error (plain);
  } else {
    name = g_dbus_error_encode_gerror (error);
    g_prefix_error (&plain, "%s: ", strrchr (name, '.') + 1);
  }
  g_dbus_method_invocation_return_dbus_error (call, name, plain->message);
}
