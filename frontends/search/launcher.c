/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Opens the app, by way of the bus. */

#include "launcher.h"

#define APP_PATH "/org/parlor/Parlor"

static void
on_opened (GObject *connection, GAsyncResult *result, gpointer program)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GVariant) reply =
      g_dbus_connection_call_finish (G_DBUS_CONNECTION (connection), result, &error);

  if (reply == NULL)
    g_message ("Could not open the app: %s", error->message);
  idle_release (program);
}

void
launcher_open (GDBusConnection *connection, Idle *program, const char *table, const char *token)
{
  GVariantBuilder parameter = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE ("av"));
  GVariantBuilder platform = G_VARIANT_BUILDER_INIT (G_VARIANT_TYPE_VARDICT);

  if (table != NULL)
    g_variant_builder_add (&parameter, "v", g_variant_new_string (table));
  if (token != NULL && *token != '\0') {
    g_variant_builder_add (&platform, "{sv}", "desktop-startup-id", g_variant_new_string (token));
    g_variant_builder_add (&platform, "{sv}", "activation-token", g_variant_new_string (token));
  }

  idle_hold (program);
  g_dbus_connection_call (
      connection, APP_ID, APP_PATH, "org.freedesktop.Application", "ActivateAction",
      g_variant_new ("(sava{sv})", table != NULL ? APP_OPEN_TABLE_ACTION : "show-games", &parameter,
                     &platform),
      NULL, G_DBUS_CALL_FLAGS_NONE, -1, NULL, on_opened, program);
}
