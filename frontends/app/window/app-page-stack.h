/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A stack of pages: each new one slides over the last, and is gone once it is left. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_PAGE_STACK (app_page_stack_get_type ())
G_DECLARE_FINAL_TYPE (AppPageStack, app_page_stack, APP, PAGE_STACK, AdwBin)

/* Shows a page and gives it the focus. One of the same type that is already there is closed
 * first, with all above it. The name is for a screen reader. */
void app_page_stack_push (AppPageStack *self, GtkWidget *page, const char *name);

/* Closes pages until so many are left. */
void app_page_stack_pop_to (AppPageStack *self, guint depth);

/* A page that was closed lingers for a moment. This ends that. */
void app_page_stack_drop_closed (AppPageStack *self);
guint app_page_stack_get_depth (AppPageStack *self);
/* NULL if there is none. */
GtkWidget *app_page_stack_get_top (AppPageStack *self);
