/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A heading and its paragraphs, perhaps with a diagram. */

#pragma once

#include <adwaita.h>
#include <parlor/parlor.h>

#define APP_TYPE_HELP_SECTION (app_help_section_get_type ())
G_DECLARE_FINAL_TYPE (AppHelpSection, app_help_section, APP, HELP_SECTION, AdwPreferencesGroup)

AppHelpSection *app_help_section_new (const char *title, const char *body);
void app_help_section_add_diagram (AppHelpSection *self, ParlorGame *game, ParlorHelpPage *page);
