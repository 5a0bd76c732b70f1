/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Navigation on a GtkStack, since libadwaita 1.2 has no widget for it that later releases keep. */

#include "app-pages.h"

struct _AppPages {
  AdwBin parent_instance;

  GtkStack *stack;
  GPtrArray *open; /* the stack also holds pages that are still sliding away */
};

G_DEFINE_FINAL_TYPE (AppPages, app_pages, ADW_TYPE_BIN)

static void
remove_closed (AppPages *self)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  while (page != NULL && !gtk_stack_get_transition_running (self->stack)) {
    GtkWidget *next = gtk_widget_get_next_sibling (page);

    if (!g_ptr_array_find (self->open, page, NULL))
      gtk_stack_remove (self->stack, page);
    page = next;
  }
}

static void
show_top (AppPages *self)
{
  if (self->open->len > 0) {
    GtkWidget *page = self->open->pdata[self->open->len - 1];

    gtk_stack_set_visible_child (self->stack, page);
    if (!gtk_widget_grab_focus (page))
      gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
  }
  remove_closed (self);
}

static void
app_pages_finalize (GObject *object)
{
  g_ptr_array_unref (APP_PAGES (object)->open);
  G_OBJECT_CLASS (app_pages_parent_class)->finalize (object);
}

static void
app_pages_class_init (AppPagesClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = app_pages_finalize;
}

static void
app_pages_init (AppPages *self)
{
  self->open = g_ptr_array_new ();
  self->stack =
      g_object_new (GTK_TYPE_STACK, "transition-type", GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT_RIGHT,
                    "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  g_signal_connect_swapped (self->stack, "notify::transition-running", G_CALLBACK (remove_closed),
                            self);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

void
app_pages_push (AppPages *self, GtkWidget *page)
{
  for (guint i = 0; i < self->open->len; i++)
    if (G_OBJECT_TYPE (self->open->pdata[i]) == G_OBJECT_TYPE (page))
      g_ptr_array_set_size (self->open, i);

  g_ptr_array_add (self->open, page);
  gtk_stack_add_child (self->stack, page);
  show_top (self);
}

void
app_pages_pop_to (AppPages *self, guint depth)
{
  if (depth >= self->open->len)
    return;
  g_ptr_array_set_size (self->open, depth);
  show_top (self);
}

guint
app_pages_get_depth (AppPages *self)
{
  return self->open->len;
}
