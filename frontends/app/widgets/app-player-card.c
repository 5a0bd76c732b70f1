/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Shows a side, with an edge around it while it is to move. */

#include "app-player-card.h"

#include "app-piece.h"
#include "toolkit/app-shorthands.h"
#include "wording.h"

#include <glib/gi18n.h>

struct _AppPlayerCard {
  GtkFlowBoxChild parent_instance;

  AppPiece *piece;
  GtkLabel *name;
  GtkLabel *stock;
};

G_DEFINE_FINAL_TYPE (AppPlayerCard, app_player_card, GTK_TYPE_FLOW_BOX_CHILD)

static char *
word_stock (ParlorGame *game, ParlorPosition *position, guint player)
{
  guint left = wording_pieces_left (game, position, player);

  if (!parlor_game_get_counts_pieces (game))
    return NULL;

  if (parlor_game_get_piece_style (game) == PARLOR_PIECE_STYLE_DISCS)
    return g_strdup_printf (ngettext ("%u disc left", "%u discs left", left), left);
  return g_strdup_printf (ngettext ("%u piece left", "%u pieces left", left), left);
}

static void
app_player_card_class_init (AppPlayerCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (APP_TYPE_PIECE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/widgets/app-player-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AppPlayerCard, piece);
  gtk_widget_class_bind_template_child (widget_class, AppPlayerCard, name);
  gtk_widget_class_bind_template_child (widget_class, AppPlayerCard, stock);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
app_player_card_init (AppPlayerCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
app_player_card_set (AppPlayerCard *self,
                     ParlorGame *game,
                     guint starter,
                     guint player,
                     const char *name,
                     const char *detail)
{
  app_piece_set (self->piece, game, starter, player);
  gtk_label_set_label (self->name, name);
  app_label_show_text (self->stock, detail);
}

void
app_player_card_show (AppPlayerCard *self,
                      ParlorTable *table,
                      ParlorPosition *position,
                      guint player)
{
  ParlorGame *game = parlor_table_get_game (table);
  g_autofree char *stock = word_stock (game, position, player);
  g_autofree char *figure = wording_player_figure (player, table);
  guint starter = parlor_position_get_starter (position);
  g_autoptr (GString) detail = g_string_new (wording_color (game, starter, player));

  /* A tally is short, while beside a rating the two cards would not fit a phone. */
  wording_append (detail, wording_says_you (table) ? "\n" : " · ", figure);
  /* In a puzzle nobody runs out of pieces. */
  if (parlor_table_get_puzzle (table) == NULL)
    wording_append (detail, "\n", stock);
  app_player_card_set (self, game, starter, player, wording_player (player, table), detail->str);
  app_widget_set_css_class (GTK_WIDGET (self), "to-move",
                            parlor_position_get_to_move (position) == player);
}
