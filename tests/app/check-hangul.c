/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Wraps Korean labels in a real window. test_app_boards.py runs it. */

#include "app-hangul.h"

#include <gtk/gtk.h>

static void
check_lines_end_at_spaces (GtkLabel *label)
{
  g_autoptr (PangoLayout) layout = pango_layout_copy (gtk_label_get_layout (label));

  for (int width = 100; width < 160; width += 5) {
    pango_layout_set_width (layout, width * PANGO_SCALE);
    g_assert_cmpint (pango_layout_get_line_count (layout), >, 1);
    for (int line = 1; line < pango_layout_get_line_count (layout); line++) {
      int start = pango_layout_get_line_readonly (layout, line)->start_index;

      g_assert_true (pango_layout_get_text (layout)[start - 1] == ' ');
    }
  }
}

static void
test_words_stay_whole (void)
{
  GtkLabel *label =
      g_object_new (GTK_TYPE_LABEL, "label", "초대장을 보내고 각자의 컴퓨터에서 친구와 대국하세요.",
                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
  GtkWindow *window = g_object_new (GTK_TYPE_WINDOW, "child", label, NULL);

  gtk_window_present (window);
  check_lines_end_at_spaces (label);
  gtk_label_set_label (label, "이 수는 4열에서 상대에게 두 가지 위협을 한꺼번에 허용합니다.");
  check_lines_end_at_spaces (label);
  gtk_window_destroy (window);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  gtk_init ();
  app_hangul_keep_words_whole ();
  g_test_add_func ("/hangul/words-stay-whole", test_words_stay_whole);
  return g_test_run ();
}
