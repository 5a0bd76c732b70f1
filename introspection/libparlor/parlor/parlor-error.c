/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The errors of calls to the service. */

#include "bus-names.h"
#include "private/errors.h"

#include <glib/gi18n-lib.h>
#include <parlor/parlor.h>

#define OURS(name) ERROR_PREFIX name
#define STANDARD(name) "org.freedesktop.DBus.Error." name

static const GDBusErrorEntry refusals[] = {
  { PARLOR_ERROR_STALE, OURS ("Stale") },
  { PARLOR_ERROR_GAME_OVER, OURS ("GameOver") },
  { PARLOR_ERROR_NOT_YOUR_TURN, OURS ("NotYourTurn") },
  { PARLOR_ERROR_INVALID_MOVE, OURS ("InvalidMove") },
  { PARLOR_ERROR_ILLEGAL_MOVE, OURS ("IllegalMove") },
  { PARLOR_ERROR_NOTHING_TO_UNDO, OURS ("NothingToUndo") },
  { PARLOR_ERROR_NOTHING_TO_REDO, OURS ("NothingToRedo") },
  { PARLOR_ERROR_STORAGE, OURS ("Storage") },
  { PARLOR_ERROR_PLUGIN, OURS ("Plugin") },
  { PARLOR_ERROR_NOT_ALLOWED, OURS ("NotAllowed") },
  { PARLOR_ERROR_NO_PUZZLE, OURS ("NoPuzzle") },
  { PARLOR_ERROR_INVALID_INVITATION, OURS ("InvalidInvitation") },
  { PARLOR_ERROR_OWN_INVITATION, OURS ("OwnInvitation") },
  { PARLOR_ERROR_EXPIRED, OURS ("Expired") },
  { PARLOR_ERROR_REFUSED, OURS ("Refused") },
  { PARLOR_ERROR_UNREACHABLE, OURS ("Unreachable") },
  { PARLOR_ERROR_IMPOSTOR, OURS ("Impostor") },
  { PARLOR_ERROR_OTHER_RELEASE, OURS ("OtherRelease") },
  { PARLOR_ERROR_NO_GAME, OURS ("NoGame") },
  { PARLOR_ERROR_FRIEND_LACKS_GAME, OURS ("FriendLacksGame") },
  { PARLOR_ERROR_CANNOT_LISTEN, OURS ("CannotListen") },
  { PARLOR_ERROR_INVALID_ARGUMENT, STANDARD ("InvalidArgs") },
  { PARLOR_ERROR_LIMITS_EXCEEDED, STANDARD ("LimitsExceeded") },
  { PARLOR_ERROR_UNAVAILABLE, STANDARD ("UnknownObject") },
};

GQuark
parlor_error_quark (void)
{
  return g_quark_from_static_string ("parlor-error-quark");
}

static void
rewrite (GError *error, GQuark domain, int code, char *message)
{
  g_free (error->message);
  error->domain = domain;
  error->code = code;
  error->message = message;
}

/* The service starts each message with the error's short name, for tools that show nothing else. */
static char *
without_name (const char *message, const char *name)
{
  g_autofree char *prefix = g_strconcat (strrchr (name, '.') + 1, ": ", NULL);

  return g_strdup (message + (g_str_has_prefix (message, prefix) ? strlen (prefix) : 0));
}

static gboolean
is_failure_to_start (const char *name)
{
  return g_str_has_prefix (name, STANDARD ("Spawn.")) ||
         g_str_has_prefix (name, "org.freedesktop.systemd1.") ||
         g_str_equal (name, STANDARD ("ServiceUnknown")) ||
         g_str_equal (name, STANDARD ("NameHasNoOwner")) ||
         g_str_equal (name, STANDARD ("TimedOut"));
}

void
parlor_error_from_bus (GError *error)
{
  g_autofree char *name = g_dbus_error_get_remote_error (error);

  g_dbus_error_strip_remote_error (error);
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (name == NULL || g_str_equal (name, STANDARD ("NoReply"))) {
    /* Translators: %s is the reason, as the system gives it. */
    rewrite (error, PARLOR_ERROR, PARLOR_ERROR_NO_REPLY,
             g_strdup_printf (_ ("The game service did not answer: %s"), error->message));
    return;
  }
  if (g_str_equal (name, OURS ("Cancelled"))) {
    rewrite (error, G_IO_ERROR, G_IO_ERROR_CANCELLED, without_name (error->message, name));
    return;
  }
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    if (g_str_equal (name, refusals[i].dbus_error_name)) {
      rewrite (error, PARLOR_ERROR, refusals[i].error_code, without_name (error->message, name));
      return;
    }
  }

  if (is_failure_to_start (name))
    /* Translators: %s is the reason, as the system gives it. */
    rewrite (error, PARLOR_ERROR, PARLOR_ERROR_UNAVAILABLE,
             g_strdup_printf (_ ("The game service could not be started: %s"), error->message));
  else
    rewrite (error, PARLOR_ERROR, PARLOR_ERROR_FAILED, without_name (error->message, name));
}

void
parlor_error_from_link (GError *error)
{
  g_autofree char *name = g_dbus_error_get_remote_error (error);

  if (name == NULL || !is_failure_to_start (name)) {
    parlor_error_from_bus (error);
    return;
  }

  g_dbus_error_strip_remote_error (error);
  rewrite (error, PARLOR_ERROR, PARLOR_ERROR_NO_LINK,
           /* Translators: %s is the reason, as the system gives it. */
           g_strdup_printf (_ ("parlor-link is not installed, or could not be started: %s"),
                            error->message));
}
