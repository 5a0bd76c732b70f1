/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The header bar of a page that lies over the table: a title and the way back. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_PAGE_HEADER (app_page_header_get_type ())
G_DECLARE_FINAL_TYPE (AppPageHeader, app_page_header, APP, PAGE_HEADER, AdwBin)

void app_page_header_set_title (AppPageHeader *self, const char *title, const char *subtitle);
void app_page_header_add_menu (AppPageHeader *self, GMenuModel *menu);

/* For a page that is one of the tabs, and so needs no way back. */
void app_page_header_lead_to_games (AppPageHeader *self);
