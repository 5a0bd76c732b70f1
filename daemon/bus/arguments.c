/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "bus/arguments.h"

#include "message.h"
#include "notation.h"
#include "refusal.h"

#include <string.h>

#define MAX_TEXT_SIZE 4096

typedef struct {
  const char *name;
  OptionSet option;
  char type; /* "b", "s", or "t" for any integer */
  size_t offset;
  uint64_t min;
  uint64_t max;
} OptionSpec;

static const OptionSpec specs[] = {
  { "best-only", OPTION_BEST_ONLY, 'b', offsetof (Options, best_only) },
  { "book", OPTION_BOOK, 'b', offsetof (Options, book) },
  { "first", OPTION_FIRST, 't', offsetof (Options, first), 0, UINT32_MAX },
  { "moves", OPTION_MOVES, 's', offsetof (Options, moves) },
  { "puzzle", OPTION_PUZZLE, 's', offsetof (Options, puzzle) },
  { "rating", OPTION_RATING, 't', offsetof (Options, rating), 0, UINT32_MAX },
  { "revision", OPTION_REVISION, 't', offsetof (Options, revision), 0, UINT64_MAX },
  { "seed", OPTION_SEED, 't', offsetof (Options, seed), 0, UINT64_MAX },
  { "source", OPTION_SOURCE, 's', offsetof (Options, source) },
  { "starter", OPTION_STARTER, 't', offsetof (Options, starter), PLAYER_ONE, PLAYER_TWO },
  { "theme", OPTION_THEME, 's', offsetof (Options, theme) },
  { "threads", OPTION_THREADS, 't', offsetof (Options, threads), 0, UINT64_MAX },
  { "time-limit", OPTION_TIME_LIMIT, 't', offsetof (Options, time_limit), 0, UINT64_MAX },
  { "token", OPTION_TOKEN, 't', offsetof (Options, token), 0, UINT32_MAX },
  { "work-limit", OPTION_WORK_LIMIT, 't', offsetof (Options, work_limit), 0, UINT64_MAX },
};

/* False if the type is no integer's. A negative number comes as its two's complement. */
static bool
read_integer (sd_bus_message *call, char type, uint64_t *number, bool *is_negative)
{
  union {
    uint8_t y;
    int16_t n;
    uint16_t q;
    int32_t i;
    uint32_t u;
    int64_t x;
  } value = { .x = 0 };

  if (strchr ("ynqiuxt", type) == NULL || sd_bus_message_read_basic (call, type, &value) < 0)
    return false;

  switch (type) {
  case 'y':
    *number = value.y;
    break;
  case 'n':
    *number = value.n;
    break;
  case 'q':
    *number = value.q;
    break;
  case 'i':
    *number = value.i;
    break;
  case 'u':
    *number = value.u;
    break;
  default:
    *number = value.x;
  }
  *is_negative = strchr ("nix", type) != NULL && *number > INT64_MAX;
  return true;
}

uint64_t
arguments_read_number (sd_bus_message *call, char type)
{
  uint64_t number = 0;
  bool is_negative;

  read_integer (call, type, &number, &is_negative);
  return number;
}

static bool
check_size (const char *text, GError **error)
{
  return strnlen (text, MAX_TEXT_SIZE + 1) <= MAX_TEXT_SIZE ||
         refuse (error, REFUSAL_LIMITS_EXCEEDED, "a string may have at most %d bytes",
                 MAX_TEXT_SIZE);
}

/* The bus passes on noncharacters such as U+FFFE, which sd-bus will not read. */
bool
arguments_read_text (sd_bus_message *call, const char **text, GError **error)
{
  *text = "";
  if (sd_bus_message_read_basic (call, SD_BUS_TYPE_STRING, text) < 0)
    return refuse (error, REFUSAL_INVALID_ARGS, "a string holds a Unicode noncharacter");
  return check_size (*text, error);
}

bool
arguments_read_moves (sd_bus_message *call, const char **text, GError **error)
{
  if (sd_bus_message_read_basic (call, SD_BUS_TYPE_STRING, text) < 0) {
    g_set_error (error, NOTATION_ERROR, NOTATION_ERROR_INVALID_MOVE,
                 "the text holds a Unicode noncharacter; write moves with letters and digits");
    return false;
  }
  return check_size (*text, error);
}

bool
arguments_read_starter (sd_bus_message *call, Player *starter, GError **error)
{
  uint64_t number = arguments_read_number (call, SD_BUS_TYPE_UINT32);

  *starter = player_is_valid (number) ? (Player) number : PLAYER_NONE;
  return *starter != PLAYER_NONE || refuse (error, REFUSAL_INVALID_ARGS, "starter must be 1 or 2");
}

static const OptionSpec *
find_spec (const char *name, OptionSet allowed, GError **error)
{
  const char *names[G_N_ELEMENTS (specs) + 1] = { NULL };
  size_t n_names = 0;

  for (size_t i = 0; i < G_N_ELEMENTS (specs); i++) {
    if ((specs[i].option & allowed) == 0)
      continue;
    if (g_str_equal (specs[i].name, name))
      return &specs[i];
    names[n_names++] = specs[i].name;
  }

  g_autofree char *quoted = message_quote (name);
  g_autofree char *alternatives = message_alternatives (names);
  refuse (error, REFUSAL_INVALID_ARGS, "there is no option %s here; use %s", quoted, alternatives);
  return NULL;
}

static bool
read_number_option (
    sd_bus_message *call, const OptionSpec *spec, char type, uint64_t *number, GError **error)
{
  bool is_negative;

  if (!read_integer (call, type, number, &is_negative))
    return refuse (error, REFUSAL_INVALID_ARGS, "the option %s takes an integer", spec->name);
  /* Any 64 bits make a seed. */
  if (is_negative && spec->option != OPTION_SEED)
    return refuse (error, REFUSAL_INVALID_ARGS, "the option %s can't be negative", spec->name);
  if (*number < spec->min || *number > spec->max)
    return refuse (error, REFUSAL_INVALID_ARGS,
                   "the option %s must be from %" G_GUINT64_FORMAT " to %" G_GUINT64_FORMAT,
                   spec->name, spec->min, spec->max);
  return true;
}

static bool
read_option_value (sd_bus_message *call, const OptionSpec *spec, Options *options, GError **error)
{
  gpointer member = G_STRUCT_MEMBER_P (options, spec->offset);
  const char *type = "v";
  int truth = 0;

  sd_bus_message_peek_type (call, NULL, &type);
  sd_bus_message_enter_container (call, SD_BUS_TYPE_VARIANT, type);

  if (spec->type == 't')
    return read_number_option (call, spec, type[0], member, error);
  if (type[0] != spec->type)
    return refuse (error, REFUSAL_INVALID_ARGS, "the option %s takes a %s", spec->name,
                   spec->type == 's' ? "string" : "boolean");
  if (spec->option == OPTION_MOVES)
    return arguments_read_moves (call, member, error);
  if (spec->type == 's')
    return arguments_read_text (call, member, error);

  sd_bus_message_read_basic (call, SD_BUS_TYPE_BOOLEAN, &truth);
  *(bool *) member = truth != 0;
  return true;
}

bool
arguments_read_options (sd_bus_message *call, OptionSet allowed, Options *options, GError **error)
{
  *options = (Options) { 0 };
  sd_bus_message_enter_container (call, SD_BUS_TYPE_ARRAY, "{sv}");

  while (sd_bus_message_enter_container (call, SD_BUS_TYPE_DICT_ENTRY, "sv") > 0) {
    const OptionSpec *spec;
    const char *name;

    if (!arguments_read_text (call, &name, error))
      return false;
    spec = find_spec (name, allowed, error);
    if (spec == NULL || !read_option_value (call, spec, options, error))
      return false;
    /* Also keeps an endless list from holding up the service. */
    if ((options->given & spec->option) != 0)
      return refuse (error, REFUSAL_INVALID_ARGS, "the option %s is given twice", spec->name);
    options->given |= spec->option;

    sd_bus_message_exit_container (call);
    sd_bus_message_exit_container (call);
  }
  return true;
}

void
options_apply (const Options *options, ParlorRequest *request)
{
  if ((options->given & OPTION_SEED) != 0)
    request->seed = options->seed;
  if ((options->given & OPTION_TIME_LIMIT) != 0)
    request->time_limit = MIN (options->time_limit, UINT32_MAX);
  if ((options->given & OPTION_WORK_LIMIT) != 0)
    request->work_limit = options->work_limit;
  if ((options->given & OPTION_BOOK) != 0)
    request->use_book = options->book;
  if ((options->given & OPTION_BEST_ONLY) != 0)
    request->best_only = options->best_only;
  if (options->threads > 0)
    request->threads = MIN (options->threads, request->threads);
}
