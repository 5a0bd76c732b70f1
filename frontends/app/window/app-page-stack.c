/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Navigation on a GtkStack, since libadwaita 1.2 has no widget for it that later releases keep.
 *
 * Pages change at once, and only their pictures slide. In a transition of GtkStack's the page that
 * was left would still obey its keys, and the new one could open a menu outside the window. */

#include "app-page-stack.h"

#define SLIDE_MS 200

/* Orca misses a move of the focus out of what is gone. */
#define LINGER_MS 1000

struct _AppPageStack {
  AdwBin parent_instance;

  GtkStack *stack;
  GPtrArray *open; /* the stack also holds those that linger */
  guint removal;

  AdwAnimation *slide;    /* of the top page's place, in widths, to 0 */
  GskRenderNode *drawn;   /* the top page in the last frame */
  GskRenderNode *leaving; /* the picture that slides away */
};

G_DEFINE_FINAL_TYPE (AppPageStack, app_page_stack, ADW_TYPE_BIN)

static void
remove_closed (gpointer user_data)
{
  AppPageStack *self = user_data;

  self->removal = 0;
  app_page_stack_drop_closed (self);
}

static void
close_from (AppPageStack *self, guint depth)
{
  g_ptr_array_set_size (self->open, depth);
  g_clear_handle_id (&self->removal, g_source_remove);
  self->removal = g_timeout_add_once (LINGER_MS, remove_closed, self);
}

static void
on_slide (double place, gpointer user_data)
{
  AppPageStack *self = user_data;

  if (place == 0)
    g_clear_pointer (&self->leaving, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
start_slide (AppPageStack *self, gboolean is_forward)
{
  gboolean is_mirrored = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL;

  if (self->drawn == NULL)
    return;
  g_clear_pointer (&self->leaving, gsk_render_node_unref);
  self->leaving = gsk_render_node_ref (self->drawn);
  adw_timed_animation_set_value_from (ADW_TIMED_ANIMATION (self->slide),
                                      is_forward != is_mirrored ? 1 : -1);
  adw_animation_play (self->slide);
}

static void
focus_page (GtkWidget *page)
{
  if (!gtk_widget_grab_focus (page))
    gtk_widget_child_focus (page, GTK_DIR_TAB_FORWARD);
}

static void
activate_focus (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *page = app_page_stack_get_top (APP_PAGE_STACK (widget));

  if (page != NULL)
    focus_page (page);
}

static void
show_top (AppPageStack *self, gboolean is_forward)
{
  GtkWidget *page = self->open->pdata[self->open->len - 1];

  /* Hiding the focus in a window that has yet to show makes GTK move it on once that does. */
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_root_set_focus (gtk_widget_get_root (GTK_WIDGET (self)), NULL);
  gtk_stack_set_visible_child (self->stack, page);
  focus_page (page);
  start_slide (self, is_forward);
}

static void
draw_at (AppPageStack *self, GtkSnapshot *snapshot, GskRenderNode *picture, double place)
{
  int x = place * gtk_widget_get_width (GTK_WIDGET (self));

  if (picture == NULL)
    return;
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, 0));
  gtk_snapshot_append_node (snapshot, picture);
  gtk_snapshot_restore (snapshot);
}

static void
app_page_stack_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AppPageStack *self = APP_PAGE_STACK (widget);
  GtkSnapshot *page = gtk_snapshot_new ();
  double place = self->leaving != NULL ? adw_animation_get_value (self->slide) : 0;

  gtk_widget_snapshot_child (widget, GTK_WIDGET (self->stack), page);
  g_clear_pointer (&self->drawn, gsk_render_node_unref);
  self->drawn = gtk_snapshot_free_to_node (page);

  draw_at (self, snapshot, self->leaving, place > 0 ? place - 1 : place + 1);
  draw_at (self, snapshot, self->drawn, place);
}

static void
app_page_stack_dispose (GObject *object)
{
  AppPageStack *self = APP_PAGE_STACK (object);

  g_clear_handle_id (&self->removal, g_source_remove);
  g_clear_object (&self->slide);
  g_clear_pointer (&self->drawn, gsk_render_node_unref);
  g_clear_pointer (&self->leaving, gsk_render_node_unref);
  g_clear_pointer (&self->open, g_ptr_array_unref);
  G_OBJECT_CLASS (app_page_stack_parent_class)->dispose (object);
}

static void
app_page_stack_class_init (AppPageStackClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = app_page_stack_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = app_page_stack_snapshot;
  gtk_widget_class_install_action (GTK_WIDGET_CLASS (klass), "page.focus", NULL, activate_focus);
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pages");
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_page_stack_init (AppPageStack *self)
{
  self->open = g_ptr_array_new ();
  self->stack = g_object_new (GTK_TYPE_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);
  self->slide = adw_timed_animation_new (GTK_WIDGET (self), 0, 0, SLIDE_MS,
                                         adw_callback_animation_target_new (on_slide, self, NULL));

  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->stack));
}

void
app_page_stack_push (AppPageStack *self, GtkWidget *page, const char *name)
{
  for (guint i = 0; i < self->open->len; i++)
    if (G_OBJECT_TYPE (self->open->pdata[i]) == G_OBJECT_TYPE (page))
      close_from (self, i);

  g_debug ("Showing the page %s", gtk_widget_get_name (page));
  g_ptr_array_add (self->open, page);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_stack_add_child (self->stack, page)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  show_top (self, TRUE);
}

void
app_page_stack_pop_to (AppPageStack *self, guint depth)
{
  if (depth >= self->open->len)
    return;
  close_from (self, depth);
  if (depth > 0)
    show_top (self, FALSE);
}

void
app_page_stack_drop_closed (AppPageStack *self)
{
  GtkWidget *page = gtk_widget_get_first_child (GTK_WIDGET (self->stack));

  g_clear_handle_id (&self->removal, g_source_remove);
  while (page != NULL) {
    GtkWidget *next = gtk_widget_get_next_sibling (page);

    if (!g_ptr_array_find (self->open, page, NULL))
      gtk_stack_remove (self->stack, page);
    page = next;
  }
}

guint
app_page_stack_get_depth (AppPageStack *self)
{
  return self->open->len;
}

GtkWidget *
app_page_stack_get_top (AppPageStack *self)
{
  return self->open->len > 0 ? self->open->pdata[self->open->len - 1] : NULL;
}
