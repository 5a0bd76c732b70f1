/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Puts an interface on the bus, with a function for each of its methods. */

#include "bus-names.h"
#include "provider.h"

typedef struct {
  Provider *provider;
  const ProviderMethod *methods;
} Export;

/* GDBus has checked the method's name and its arguments against the interface. */
static void
on_call (GDBusConnection *connection,
         const char *sender,
         const char *path,
         const char *interface,
         const char *name,
         GVariant *arguments,
         GDBusMethodInvocation *invocation,
         gpointer data)
{
  const Export *export = data;

  idle_hold (&export->provider->idle);
  for (const ProviderMethod *method = export->methods; method->name != NULL; method++) {
    if (g_str_equal (method->name, name))
      method->handle (export->provider, arguments, invocation);
  }
  idle_release (&export->provider->idle);
}

guint
provider_export (Provider *self,
                 const GDBusInterfaceInfo *interface,
                 const ProviderMethod *methods,
                 GError **error)
{
  static const GDBusInterfaceVTable table = { on_call };
  Export *export = g_new (Export, 1);

  *export = (Export) { self, methods };
  return g_dbus_connection_register_object (self->connection, SEARCH_PATH,
                                            (GDBusInterfaceInfo *) interface, &table, export,
                                            g_free, error);
}
