/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "prompt.h"

#include "frame.h"

#include <glib/gi18n.h>

#define MAX_BYTES 4096

typedef struct {
  const char *request;
  void (*take) (Ui *ui, const char *text);
  const View *opener;
  GString *text;
} Prompt;

static void
free_prompt (gpointer data)
{
  g_string_free (((Prompt *) data)->text, TRUE);
  g_free (data);
}

/* Of a text that does not fit, the end shows. */
static void
draw (Ui *ui, Canvas *canvas, Rect area)
{
  const Prompt *prompt = ui->view_state;
  Rect column = frame_center_column (area);
  g_autoptr (Canvas) sheet = canvas_new (column.width);
  g_autofree char *line = g_strconcat (prompt->text->str, "_", NULL);

  canvas_add_gap (sheet);
  canvas_add_paragraph (sheet, 0, STYLE_BOLD, prompt->request);
  canvas_add_gap (sheet);
  canvas_add_paragraph (sheet, 0, INK_ACCENT, line);
  canvas_copy (canvas, column, sheet, 0, MAX (sheet->height - column.height, 0));
}

static void
erase_last (GString *text)
{
  if (text->len > 0)
    g_string_truncate (text, g_utf8_prev_char (text->str + text->len) - text->str);
}

static void
submit (Ui *ui)
{
  Prompt prompt = *(Prompt *) ui->view_state;
  g_autofree char *text = g_strdup (prompt.text->str);

  ui_open_view (ui, prompt.opener, NULL);
  prompt.take (ui, text);
}

static gboolean
press (Ui *ui, Press press)
{
  Prompt *prompt = ui->view_state;
  gunichar character =
      press.is_pasted && g_unichar_isspace (press.character) ? ' ' : press.character;

  if (g_unichar_isprint (character) && prompt->text->len < MAX_BYTES)
    g_string_append_unichar (prompt->text, character);
  else if (press.key == PRESS_ERASE)
    erase_last (prompt->text);
  else if (press.key == PRESS_ENTER && !press.is_pasted)
    submit (ui);
  else if (press.key == PRESS_ESCAPE)
    ui_open_view (ui, prompt->opener, NULL);
  else
    return press.key != PRESS_TAB;
  return TRUE;
}

static const Shortcut shortcuts[] = {
  { "Enter", NC_ ("key", "Go ahead"), PRESS_ENTER },
  { NULL },
};

static const View view = { draw, press, shortcuts, free_prompt, .takes_text = TRUE };

void
prompt_open (Ui *ui, const char *request, void (*take) (Ui *ui, const char *text))
{
  Prompt prompt = { request, take, ui->view, g_string_new (NULL) };

  ui_open_view (ui, &view, g_memdup2 (&prompt, sizeof prompt));
}
