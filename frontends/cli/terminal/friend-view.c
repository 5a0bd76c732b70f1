/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "friend-view.h"

#include "frame.h"
#include "prompt.h"
#include "session-activity.h"
#include "session-choices.h"
#include "wording-friend.h"

#include <glib/gi18n.h>

static gboolean
is_vacant (const Ui *ui)
{
  return session_is_vacant (ui->table);
}

static gboolean
is_linked (const Ui *ui)
{
  return session_is_linked (ui->table);
}

static gboolean
is_invited (const Ui *ui)
{
  return parlor_friend_get_link (parlor_table_get_friend (ui->table)) == PARLOR_FRIEND_LINK_INVITED;
}

static gboolean
has_result (const Ui *ui)
{
  g_autofree char *result = wording_parting_result (ui->table);

  return result != NULL;
}

static gboolean
can_retry (const Ui *ui)
{
  return is_vacant (ui) && session_link_can_rejoin (ui->link);
}

/* Drawing */

static void
add_passage (Canvas *canvas, Style style, const char *text)
{
  if (text == NULL)
    return;
  canvas_add_gap (canvas);
  canvas_add_paragraph (canvas, 0, style, text);
}

static void
add_invited (Ui *ui, Canvas *canvas)
{
  g_autofree char *expiry = wording_expiry (ui->table);
  const char *invitation = session_link_get_invitation (ui->link);

  /* The table shows an invitation a moment before that is handed over. */
  if (session_link_is_busy (ui->link))
    return;
  add_passage (canvas, INK_ACCENT, invitation);
  add_passage (canvas, INK_PLAIN,
               invitation != NULL ? wording_invitation_advice () : wording_invitation_unknown ());
  if (invitation != NULL)
    canvas_add_paragraph (canvas, 0, INK_PLAIN, _ ("Hold Shift to select it with the mouse."));
  add_passage (canvas, STYLE_DIM, expiry);
}

static void
add_situation (Ui *ui, Canvas *canvas)
{
  g_autofree char *result = wording_parting_result (ui->table);
  g_autofree char *name = wording_own_name (session_suggest_name (ui->seat));

  add_passage (canvas, STYLE_BOLD,
               is_linked (ui) ? wording_connection (ui->table) : wording_vacancy (ui->table));
  if (session_link_get_failure (ui->link) != NULL) {
    add_passage (canvas, INK_BAD | STYLE_BOLD, session_link_get_failure (ui->link));
    return;
  }

  add_passage (canvas, INK_PLAIN, result);
  add_passage (canvas, INK_PLAIN, session_friend_word_delivery (ui->friend));
  if (is_invited (ui)) {
    add_invited (ui, canvas);
  } else if (is_vacant (ui)) {
    add_passage (canvas, INK_PLAIN,
                 _ ("Invite a friend, or paste the invitation that you were sent."));
    canvas_add_paragraph (canvas, 0, INK_PLAIN, wording_network_advice ());
  }
  add_passage (canvas, STYLE_DIM, name);
}

static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  Rect column = frame_center_column (area);
  g_autoptr (Canvas) sheet = canvas_new (column.width);

  add_situation (ui, sheet);
  canvas_copy (canvas, column, sheet, 0, 0);
  if (session_link_is_busy (ui->link))
    ui->caption = g_strdup (session_link_word_wait (ui->link));
}

/* Input */

static void
invite (Ui *ui, const char *address)
{
  session_link_invite (ui->link, NULL, address);
}

static void
join (Ui *ui, const char *invitation)
{
  session_link_join (ui->link, invitation, NULL, NULL);
}

static void
rejoin (Ui *ui, const char *address)
{
  session_link_rejoin (ui->link, address);
}

static void
reach (Ui *ui, const char *address)
{
  session_link_reach (ui->link, address);
}

static void
rename_person (Ui *ui, const char *name)
{
  session_set_names (ui->seat, name, NULL);
}

static gboolean
press (Ui *ui, Press press)
{
  if (press.key == 'i' && is_vacant (ui))
    prompt_open (ui,
                 _ ("Press Enter to invite on all of this computer’s networks. Or first type one "
                    "of its addresses, to wait only there."),
                 invite);
  else if (press.key == 'j' && is_vacant (ui))
    prompt_open (ui, wording_paste_request (), join);
  else if (press.key == 'a' && (is_linked (ui) || can_retry (ui)))
    prompt_open (ui, wording_address_request (), is_linked (ui) ? reach : rejoin);
  else if (press.key == 'm')
    prompt_open (ui, _ ("Type the name that your friend should see."), rename_person);
  else if (press.key == 'x')
    session_seat_act (ui->seat, "leave");
  else if (press.key == 'v' && has_result (ui))
    session_seat_review_last (ui->seat);
  else if (press.key == PRESS_ESCAPE)
    session_link_reset (ui->link);
  return press.key == 'x' || press.key == 'v' || ui->view != &friend_view;
}

static const Shortcut shortcuts[] = {
  { "I", NC_ ("key", "Invite"), 'i', is_vacant },
  { "J", NC_ ("key", "Join"), 'j', is_vacant },
  { "A", NC_ ("key", "Address"), 'a', is_linked },
  { "A", NC_ ("key", "Address"), 'a', can_retry },
  { "X", NC_ ("key", "Withdraw"), 'x', is_invited },
  { "X", NC_ ("key", "Leave"), 'x', is_linked },
  { "V", NC_ ("key", "Review"), 'v', has_result },
  { "M", NC_ ("key", "My name"), 'm' },
  { "G", NC_ ("key", "Game"), 'g' },
  { "[ ]", NC_ ("key", "Level"), ']' },
  { NULL },
};

const View friend_view = { draw, press, shortcuts };

static void
use_pasted (Ui *ui, const char *text)
{
  if (session_mentions_invitation (text) || is_vacant (ui))
    join (ui, text);
  else
    session_seat_play (ui->seat, text);
}

void
friend_view_open_paste (Ui *ui)
{
  prompt_open (ui, _ ("Press Enter to use what you have pasted: an invitation, or a move."),
               use_pasted);
}

void
friend_view_open (Ui *ui)
{
  if (session_activity_at (ui->table) != SESSION_ACTIVITY_FRIEND)
    session_activity_begin (SESSION_ACTIVITY_FRIEND, ui->seat);
  else
    ui_open_view (ui, ui->view == &friend_view ? ui->home : &friend_view, NULL);
}
