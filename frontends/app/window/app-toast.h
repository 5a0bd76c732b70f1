/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A short message that floats over the pages for a moment. */

#pragma once

#include <adwaita.h>

#define APP_TYPE_TOAST (app_toast_get_type ())
G_DECLARE_FINAL_TYPE (AppToast, app_toast, APP, TOAST, AdwBin)

/* Shows and speaks a text, in place of any that is there. */
void app_toast_show (AppToast *self, const char *text);
