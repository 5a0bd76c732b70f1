/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Asks before an action that costs something. */

#pragma once

#include <adwaita.h>

G_BEGIN_DECLS

typedef struct {
  const char *heading;
  const char *cost;
  const char *verb; /* on the button that agrees, with a mnemonic */
  gboolean is_destructive;
} AppQuestion;

/* Takes the closure, and invokes it if the person agrees. */
void app_ask (GtkWidget *parent, const AppQuestion *question, GClosure *agreed);

G_END_DECLS
