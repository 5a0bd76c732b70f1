/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/link-error.h"

#include "bus-names.h"

#include <string.h>

static const GDBusErrorEntry entries[] = {
  { LINK_ERROR_NOT_ALLOWED, ERROR_PREFIX "NotAllowed" },
  { LINK_ERROR_STORAGE, ERROR_PREFIX "Storage" },
  { LINK_ERROR_INVALID_INVITATION, ERROR_PREFIX "InvalidInvitation" },
  { LINK_ERROR_OWN_INVITATION, ERROR_PREFIX "OwnInvitation" },
  { LINK_ERROR_EXPIRED, ERROR_PREFIX "Expired" },
  { LINK_ERROR_REFUSED, ERROR_PREFIX "Refused" },
  { LINK_ERROR_UNREACHABLE, ERROR_PREFIX "Unreachable" },
  { LINK_ERROR_IMPOSTOR, ERROR_PREFIX "Impostor" },
  { LINK_ERROR_OTHER_RELEASE, ERROR_PREFIX "OtherRelease" },
  { LINK_ERROR_NO_GAME, ERROR_PREFIX "NoGame" },
  { LINK_ERROR_FRIEND_LACKS_GAME, ERROR_PREFIX "FriendLacksGame" },
  { LINK_ERROR_CANNOT_LISTEN, ERROR_PREFIX "CannotListen" },
  { LINK_ERROR_MISMATCH, ERROR_PREFIX "Mismatch" },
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
