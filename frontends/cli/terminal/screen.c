/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The terminal itself, through ncurses. It is put back however the program ends. */

#include "screen.h"

#include "draw/text.h"
#include "output.h"

#define NCURSES_WIDECHAR 1
#include <curses.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <term.h>
#include <termios.h>
#include <unistd.h>

#define ESCAPE_DELAY_MS 25
#define CONTROL(letter) ((letter) & 0x1f)
#define KEYPAD_DIGIT_CODE (KEY_MAX + 1000)
#define PASTE_BEGIN_CODE (KEY_MAX + 2000)
#define PASTE_END_CODE (KEY_MAX + 2001)
#define PASTE_MARKS_ON "\033[?2004h"
#define PASTE_MARKS_OFF "\033[?2004l"
#define MOUSE_OFF "\033[?1006;1000l"

static const int fatal_signals[] = { SIGQUIT, SIGILL,  SIGTRAP, SIGABRT, SIGBUS,  SIGFPE,
                                     SIGSEGV, SIGUSR1, SIGUSR2, SIGALRM, SIGXCPU, SIGSYS };

static SCREEN *screen;
static gboolean has_color;
static gboolean is_pasting;

/* What a signal handler needs to put the terminal back, since it may not call ncurses. */
static struct sigaction former_actions[G_N_ELEMENTS (fatal_signals)];
static struct termios former_modes;
static char reset_text[256];
static size_t reset_length;

static void
on_fatal_signal (int number)
{
  G_GNUC_UNUSED ssize_t written = write (STDOUT_FILENO, reset_text, reset_length);

  tcsetattr (STDIN_FILENO, TCSANOW, &former_modes);
  for (size_t i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    sigaction (fatal_signals[i], &former_actions[i], NULL);
  raise (number);
}

static int
add_to_reset (int character)
{
  if (reset_length < sizeof reset_text)
    reset_text[reset_length++] = (char) character;
  return character;
}

static void
catch_fatal_signals (void)
{
  const char *const steps[] = { key_mouse != NULL ? MOUSE_OFF : NULL,
                                key_mouse != NULL ? PASTE_MARKS_OFF : NULL,
                                exit_attribute_mode,
                                cursor_normal,
                                keypad_local,
                                exit_ca_mode };
  struct sigaction action = { .sa_handler = on_fatal_signal };

  for (size_t i = 0; i < G_N_ELEMENTS (steps); i++)
    if (steps[i] != NULL)
      tputs (steps[i], 1, add_to_reset);
  for (size_t i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    sigaction (fatal_signals[i], &action, &former_actions[i]);
}

gboolean
screen_is_possible (void)
{
  gboolean is_possible;
  int status;

  if (setupterm (NULL, STDOUT_FILENO, &status) != OK)
    return FALSE;
  is_possible = cursor_address != NULL;
  del_curterm (cur_term);
  return is_possible;
}

static const Style grounds[] = { 0, STYLE_ON_BOARD, STYLE_ON_WOOD };

static short
pair_of (Style style)
{
  int ground = style & STYLE_ON_WOOD ? 2 : (style & STYLE_ON_BOARD) != 0;

  return (short) ((style & STYLE_INK) + ground * N_INKS);
}

static void
set_up_colors (void)
{
  has_color = output_may_use_color () && has_colors () && start_color () == OK &&
              use_default_colors () == OK && COLOR_PAIRS > (int) G_N_ELEMENTS (grounds) * N_INKS;

  /* The first pair is the terminal's own. */
  for (guint pair = 1; has_color && pair < G_N_ELEMENTS (grounds) * N_INKS; pair++) {
    Style style = grounds[pair / N_INKS] | pair % N_INKS;

    init_pair (pair_of (style), (short) style_color (style, COLORS >= 256),
               (short) style_ground (style, COLORS >= 256));
  }
}

/* Most terminals send these, even where their description leaves them out. */
static void
define_common_keys (void)
{
  static const struct {
    const char *sequence;
    int code;
  } keys[] = {
    { "\033[A", KEY_UP },        { "\033[B", KEY_DOWN },     { "\033[C", KEY_RIGHT },
    { "\033[D", KEY_LEFT },      { "\033[1;2A", KEY_SR },    { "\033[1;2B", KEY_SF },
    { "\033[1;2C", KEY_SRIGHT }, { "\033[1;2D", KEY_SLEFT }, { "\033[H", KEY_HOME },
    { "\033[F", KEY_END },       { "\033OM", KEY_ENTER },
  };

  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (key_defined (keys[i].sequence) == 0)
      define_key (keys[i].sequence, keys[i].code);

  for (int digit = 0; digit <= 9; digit++)
    define_key ((const char[]) { '\033', 'O', (char) ('p' + digit), '\0' },
                KEYPAD_DIGIT_CODE + digit);
  define_key ("\033[200~", PASTE_BEGIN_CODE);
  define_key ("\033[201~", PASTE_END_CODE);
}

/* Has the terminal mark what is pasted. Descriptions of terminals seldom say whether they can, but
 * those that report the mouse know the request. */
static void
mark_pastes (gboolean is_on)
{
  if (key_mouse == NULL)
    return;
  fputs (is_on ? PASTE_MARKS_ON : PASTE_MARKS_OFF, stdout);
  fflush (stdout);
}

gboolean
screen_open (void)
{
  tcgetattr (STDIN_FILENO, &former_modes);
  screen = newterm (NULL, stdout, stdin);
  if (screen == NULL)
    return FALSE;

  catch_fatal_signals ();
  cbreak ();
  noecho ();
  nodelay (stdscr, TRUE);
  keypad (stdscr, TRUE);
  set_escdelay (ESCAPE_DELAY_MS);
  typeahead (-1);
  curs_set (0);
  mouseinterval (0);
  mousemask (BUTTON1_PRESSED | BUTTON1_RELEASED | BUTTON4_PRESSED | BUTTON5_PRESSED, NULL);
  define_common_keys ();
  set_up_colors ();
  mark_pastes (TRUE);
  return TRUE;
}

void
screen_close (void)
{
  mark_pastes (FALSE);
  flushinp ();
  endwin ();
  for (size_t i = 0; i < G_N_ELEMENTS (fatal_signals); i++)
    sigaction (fatal_signals[i], &former_actions[i], NULL);
  delscreen (g_steal_pointer (&screen));
}

gboolean
screen_has_color (void)
{
  return has_color;
}

Rect
screen_measure (void)
{
  struct winsize size;

  if (ioctl (STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_row > 0 && size.ws_col > 0 &&
      is_term_resized (size.ws_row, size.ws_col)) {
    resize_term (size.ws_row, size.ws_col);
    clearok (curscr, TRUE);
  }
  return (Rect) { 0, 0, COLS, LINES };
}

static void
set_style (Style style)
{
  /* Terminals dim towards their own ground, so on wood a brown stands in for that. */
  if (has_color && style == (STYLE_DIM | STYLE_ON_WOOD))
    style = INK_BOARD | STYLE_ON_WOOD;

  attr_set ((style & STYLE_BOLD ? A_BOLD : 0) | (style & STYLE_DIM ? A_DIM : 0) |
                (style & STYLE_REVERSE ? A_REVERSE : 0),
            has_color ? pair_of (style) : 0, NULL);
}

void
screen_show (const Canvas *canvas, int cursor_row)
{
  erase ();
  for (int y = 0; y < MIN (canvas->height, LINES); y++) {
    for (int x = 0; x < canvas->width; x++) {
      const Glyph *glyph = canvas_get (canvas, x, y);
      g_autofree char *text = text_to_locale (glyph->text);

      set_style (glyph->style);
      mvaddstr (y, x, text);
    }
  }
  attr_set (A_NORMAL, 0, NULL);
  move (CLAMP (cursor_row, 0, LINES - 1), 0);
  refresh ();
}

static Press
read_mouse (void)
{
  Press press = { PRESS_NOTHING };
  MEVENT event;

  /* Events that came in one piece, such as a press and its release, are reported as one key. */
  while (getmouse (&event) == OK) {
    if (event.bstate & BUTTON1_PRESSED)
      press = (Press) { PRESS_CLICK, 0, event.x, event.y };
    else if (event.bstate & (BUTTON4_PRESSED | BUTTON5_PRESSED))
      press = (Press) { event.bstate & BUTTON4_PRESSED ? PRESS_WHEEL_UP : PRESS_WHEEL_DOWN };
  }
  return press;
}

static guint
translate_code (int code)
{
  static const struct {
    int code;
    guint key;
  } keys[] = {
    { KEY_LEFT, PRESS_LEFT },
    { KEY_RIGHT, PRESS_RIGHT },
    { KEY_UP, PRESS_UP },
    { KEY_DOWN, PRESS_DOWN },
    { KEY_SLEFT, PRESS_SHIFT_LEFT },
    { KEY_SRIGHT, PRESS_SHIFT_RIGHT },
    { KEY_SR, PRESS_SHIFT_UP },
    { KEY_SF, PRESS_SHIFT_DOWN },
    { KEY_PPAGE, PRESS_PAGE_UP },
    { KEY_NPAGE, PRESS_PAGE_DOWN },
    { KEY_HOME, PRESS_HOME },
    { KEY_END, PRESS_END },
    { KEY_ENTER, PRESS_ENTER },
    { KEY_BACKSPACE, PRESS_ERASE },
    { KEY_DC, PRESS_DELETE },
    { KEY_BTAB, '[' },
    { KEY_F (1), '?' },
  };

  if (code >= KEYPAD_DIGIT_CODE && code <= KEYPAD_DIGIT_CODE + 9)
    return '0' + code - KEYPAD_DIGIT_CODE;
  for (size_t i = 0; i < G_N_ELEMENTS (keys); i++)
    if (keys[i].code == code)
      return keys[i].key;
  return PRESS_NOTHING;
}

/* An escape sequence that nobody knows must not be played as the digits and letters in it. */
static guint
read_escape (void)
{
  int next = getch ();

  if (next == ERR)
    return PRESS_ESCAPE;
  if (next != '[' && next != 'O') {
    ungetch (next);
    return PRESS_ESCAPE;
  }

  do
    next = getch ();
  while (next >= ' ' && next < '@');
  return PRESS_NOTHING;
}

static guint
translate_character (gunichar character)
{
  switch (character) {
  case '\n':
  case '\r':
    return PRESS_ENTER;
  case '\t':
    return ']';
  case '\033':
    return read_escape ();
  case '\b':
  case '\177':
    return PRESS_ERASE;
  case CONTROL ('D'):
    return 'q';
  case CONTROL ('L'):
    clearok (curscr, TRUE);
    return PRESS_NOTHING;
  default:
    return keys_to_latin (character);
  }
}

gboolean
screen_read (Press *press)
{
  wint_t input;
  int kind = get_wch (&input);

  if (kind == ERR)
    return FALSE;

  if (kind == KEY_CODE_YES && (input == PASTE_BEGIN_CODE || input == PASTE_END_CODE))
    is_pasting = input == PASTE_BEGIN_CODE;

  if (kind != KEY_CODE_YES)
    *press = (Press) { translate_character (input), .character = input, .is_pasted = is_pasting };
  else if (input == KEY_MOUSE)
    *press = read_mouse ();
  else
    *press = (Press) { translate_code ((int) input) };
  return TRUE;
}
