/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* parlor-app: Parlor's games in a window. */

#include "app-application.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  g_autoptr (AppApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
  g_set_application_name ("Parlor");

  application = app_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
