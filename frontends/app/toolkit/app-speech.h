/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Speaks to a screen reader. */

#pragma once

#include <adwaita.h>

/* Readies a window for speech, and sees to it that the screen reader follows the focus into it. The
 * greeting is what a dialog says when it opens, or NULL. */
void app_speech_watch (GtkWindow *window, const char *greeting);

/* Sees to the names of the buttons with mnemonics in a widget, once they have their labels. */
void app_speech_mend_buttons (GtkWidget *widget);

/* Has the screen reader say a text, wherever in the widget's window the focus is. */
void app_speech_say (GtkWidget *widget, const char *text);

/* Gives a widget the name that a screen reader knows it by. */
void app_speech_set_name (GtkWidget *widget, const char *name);
