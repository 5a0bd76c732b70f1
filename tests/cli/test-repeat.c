/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A held key or a double click is one press, on a clock that the test sets. */

#include "terminal/repeat.h"

typedef struct {
  Repeat repeat;
  gint64 now;
  GString *acted;
} Typist;

static void
release (Typist *typist, guint next)
{
  Press press;

  if (repeat_release (&typist->repeat, next, typist->now, &press))
    g_string_append_c (typist->acted, (char) press.key);
}

static void
type (Typist *typist, int pause_ms, Press press)
{
  typist->now += pause_ms * G_TIME_SPAN_MILLISECOND;
  release (typist, press.key);
  if (repeat_admit (&typist->repeat, press, press.key != '>', typist->now))
    g_string_append_c (typist->acted, press.key == PRESS_CLICK ? 'c' : (char) press.key);
}

static void
assert_acted (Typist *typist, const char *expected)
{
  typist->now += REPEAT_PAUSE;
  release (typist, PRESS_NOTHING);
  g_assert_cmpstr (typist->acted->str, ==, expected);
}

static void
set_up (Typist *typist, gconstpointer data)
{
  *typist = (Typist) { .now = G_TIME_SPAN_HOUR, .acted = g_string_new (NULL) };
}

static void
tear_down (Typist *typist, gconstpointer data)
{
  g_string_free (typist->acted, TRUE);
}

static void
hold (Typist *typist, guint key, int first_pause_ms, int pause_ms)
{
  type (typist, 2000, (Press) { key });
  for (int i = 0; i < 100; i++)
    type (typist, i == 0 ? first_pause_ms : pause_ms, (Press) { key });
}

static void
test_held_key (Typist *typist, gconstpointer data)
{
  hold (typist, '1', 250, 30);
  hold (typist, '2', 660, 40);
  hold (typist, '3', 900, 100);
  hold (typist, '4', 0, 0);
  assert_acted (typist, "1234");

  type (typist, 300, (Press) { '4' });
  assert_acted (typist, "12344");
}

static void
test_tapped_key (Typist *typist, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    type (typist, 200, (Press) { '4' });
  assert_acted (typist, "4444");
}

static void
test_typing_ahead (Typist *typist, gconstpointer data)
{
  for (const char *key = "445533"; *key != '\0'; key++)
    type (typist, 0, (Press) { *key });
  assert_acted (typist, "445533");
}

static void
test_moving_about_repeats (Typist *typist, gconstpointer data)
{
  for (int i = 0; i < 4; i++)
    type (typist, 30, (Press) { '>' });
  assert_acted (typist, ">>>>");
}

static void
test_double_click (Typist *typist, gconstpointer data)
{
  type (typist, 0, (Press) { PRESS_CLICK, 0, 10, 5 });
  type (typist, 200, (Press) { PRESS_CLICK, 0, 11, 5 });
  assert_acted (typist, "c");

  type (typist, 0, (Press) { PRESS_CLICK, 0, 20, 5 });
  type (typist, 500, (Press) { PRESS_CLICK, 0, 20, 5 });
  assert_acted (typist, "ccc");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add ("/repeat/held-key", Typist, NULL, set_up, test_held_key, tear_down);
  g_test_add ("/repeat/tapped-key", Typist, NULL, set_up, test_tapped_key, tear_down);
  g_test_add ("/repeat/typing-ahead", Typist, NULL, set_up, test_typing_ahead, tear_down);
  g_test_add ("/repeat/moving-about", Typist, NULL, set_up, test_moving_about_repeats, tear_down);
  g_test_add ("/repeat/double-click", Typist, NULL, set_up, test_double_click, tear_down);
  return g_test_run ();
}
