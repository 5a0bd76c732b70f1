/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "app-pair.h"

#include "app-piece.h"
#include "toolkit/app-shorthands.h"

#define N_DOTS 4

struct _AppPair {
  GtkBox parent_instance;
};

G_DEFINE_FINAL_TYPE (AppPair, app_pair, GTK_TYPE_BOX)

static void
app_pair_class_init (AppPairClass *klass)
{
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pair");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
app_pair_init (AppPair *self)
{
  gtk_widget_set_halign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

void
app_pair_set_game (AppPair *self, ParlorGame *game)
{
  app_widget_remove_children (GTK_WIDGET (self));
  gtk_box_append (GTK_BOX (self), app_piece_new (game, 1, 1));
  for (int i = 0; i < N_DOTS; i++)
    gtk_box_append (GTK_BOX (self),
                    g_object_new (ADW_TYPE_BIN, "css-name", "dot", "valign", GTK_ALIGN_CENTER,
                                  "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL));
  gtk_box_append (GTK_BOX (self), app_piece_new (game, 1, 2));
}
