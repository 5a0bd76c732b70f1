/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Navigation on a GtkStack, since libadwaita 1.2 has no widget for it that later releases keep. */

#include "app-page-stack.h"

/* A closed page has to slide away, and Orca misses a move of the focus out of what is gone. */
#define LINGER_MS 1000

struct _AppPageStack {
  AdwBin parent_instance;

  GtkStack *stack;
  GPtrArray *open; /* the stack also holds those that linger */
  guint removal;
};

G_DEFINE_FINAL_TYPE (AppPageStack, app_page_stack, ADW_TYPE_BIN)

static void
remove_closed (gpointer user_data)
{
  AppPageStack *self = user_data;
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  self->removal = 0;
  while (page != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (page);

    if (!g_ptr_array_find (self->open, page, NULL))
      gtk_stack_remove (self->stack, page);
    page = next;
  }
}

static void
close_from (AppPageStack *self, guint depth)
{
  g_ptr_array_set_size (self->open, depth);
  g_clear_handle_id (&self->removal, g_source_remove);
  self->removal = g_timeout_add_once (LINGER_MS, remove_closed, self);
}

static void
show_top (AppPageStack *self)
{
  GtkWidget *page = self->open->pdata[self->open->len - 1];

  gtk_stack_set_visible_child (self->stack, page);
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
app_page_stack_dispose (GObject *object)
{
  AppPageStack *self = APP_PAGE_STACK (object);

  g_clear_handle_id (&self->removal, g_source_remove);
  g_clear_pointer (&self->open, g_ptr_array_unref);
  G_OBJECT_CLASS (app_page_stack_parent_class)->dispose (object);
}

static void
app_page_stack_class_init (AppPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = app_page_stack_dispose;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_page_stack_init (AppPageStack *self)
{
  self->open = g_ptr_array_new ();
  self->stack =
      g_object_new (GTK_TYPE_STACK, "transition-type", GTK_STACK_TRANSITION_TYPE_SLIDE_LEFT_RIGHT,
                    "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

void
app_page_stack_push (AppPageStack *self, GtkWidget *page, const char *name)
{
  for (guint i = 0; i < self->open->len; i++)
    if (G_OBJECT_TYPE (self->open->pdata[i]) == G_OBJECT_TYPE (page))
      close_from (self, i);

  g_ptr_array_add (self->open, page);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_add_child (self->stack, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  show_top (self);
}

void
app_page_stack_pop_to (AppPageStack *self, guint depth)
{
  if (depth >= self->open->len)
    return;
  close_from (self, depth);
  if (depth > 0)
    show_top (self);
}

guint
app_page_stack_get_depth (AppPageStack *self)
{
  return self->open->len;
}
