/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The interface between Parlor and a game.
 *
 * A plugin is a shared module that exports parlor_plugin_get(). It describes a game for two sides
 * that move in turn, each move putting one piece on an empty cell.
 *
 * A plugin that is built today loads in every later Parlor. Whatever is added means "absent" when
 * it is zero, and a host that does not know it ignores it:
 *
 * - ParlorPlugin and ParlorRequest start with their size, and grow at the end. Before reading a
 *   member of the request that came after ABI 1, check that its size covers it.
 * - The structs that lie in arrays keep their size, and grow into their member `reserved`. Leave it
 *   zero, as any initializer does. Those that the host hands over to be filled in arrive zeroed.
 * - ParlorMessage, ParlorPhrase and ParlorLine are parts of the others, and never change.
 *
 * Any function may be called from any thread, and several at once, on different positions and
 * engines. */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Grows when a plugin can rely on something that an older host would not do. */
#define PARLOR_PLUGIN_ABI 1

#define PARLOR_MAX_SIDE_LENGTH 19
#define PARLOR_MAX_CELLS 361
#define PARLOR_MAX_POSITION_SIZE 1024
#define PARLOR_MAX_SCORE_PARTS 16
#define PARLOR_MAX_ARGUMENTS 4
#define PARLOR_MAX_ARGUMENT_SIZE 32

/* (layer * rows + row) * columns + column, each counted from 0, with row 0 at the bottom. */
typedef uint16_t ParlorCell;

/* A cell; or on a board with gravity a column, counted from 0. */
typedef uint16_t ParlorMove;

/* The first side starts the round. Which person or computer that is, only the host knows. */
typedef enum {
  PARLOR_NOBODY,
  PARLOR_FIRST,
  PARLOR_SECOND,
} ParlorSide;

/* A win has the value of the side that won. */
typedef enum {
  PARLOR_UNDECIDED,
  PARLOR_FIRST_WON,
  PARLOR_SECOND_WON,
  PARLOR_DRAWN,
} ParlorResult;

/* Texts
 *
 * A plugin never translates: front ends look its messages up in its gettext domain. Extract them
 * with --keyword=PARLOR_MESSAGE --keyword=PARLOR_MESSAGE_IN:1c,2 --keyword=PARLOR_PLURAL:1,2. */

typedef struct {
  const char *context; /* optional */
  const char *id;      /* NULL where there is no text */
  const char *plural;  /* optional */
} ParlorMessage;

/* clang-format off */
#define PARLOR_MESSAGE(id) { NULL, (id), NULL }
#define PARLOR_MESSAGE_IN(context, id) { (context), (id), NULL }
#define PARLOR_PLURAL(id, plural) { NULL, (id), (plural) }
/* clang-format on */

/* A message with its blanks filled: {n} stands for count, which also picks the plural form, and
 * {0} to {3} for the arguments, which are not translated. */
typedef struct {
  ParlorMessage message;
  uint32_t count;
  char arguments[PARLOR_MAX_ARGUMENTS][PARLOR_MAX_ARGUMENT_SIZE];
} ParlorPhrase;

/* Description */

typedef struct {
  const char *id;            /* "easy", "normal", "hard" or "perfect" */
  ParlorMessage description; /* a sentence or two on how it plays */
  uint32_t expert_score;     /* the single score that earns each rank; 0 where there is none */
  uint32_t pro_score;
  void *reserved[4];
} ParlorOpponent;

typedef struct {
  const char *topic; /* "rules", "scoring", "strategy" or "questions" */
  ParlorMessage title;
  ParlorMessage body; /* plain text, with an empty line between paragraphs */
  const char *moves;  /* optional: the move list of a diagram, such as "4 4 5" or "" */
  const char *cells;  /* optional: cells that the diagram points out, such as "c1 f1" */
  void *reserved[4];
} ParlorPage;

typedef struct {
  uint16_t length;
  ParlorCell cells[PARLOR_MAX_SIDE_LENGTH];
} ParlorLine;

typedef struct {
  ParlorPhrase reason;
  uint32_t points;
  void *reserved[4];
} ParlorPoints;

/* Something true of a position, to be drawn on the board and put in words. A reason that needs
 * several shapes is several remarks in a row with one id, and the text on the first. */
typedef struct {
  const char *id;    /* a fixed word for programs, such as "double-threat" */
  const char *shape; /* "line" joins the cells, "target" rings them, "danger" crosses them out */
  ParlorSide side;   /* whose line or target it is */
  bool is_warning;   /* it speaks against the move */
  ParlorLine cells;
  char label[8]; /* optional: a character or two to draw in the cells */
  ParlorPhrase text;
  void *reserved[4];
} ParlorRemark;

/* Searches */

typedef enum {
  PARLOR_UNPROVED,
  PARLOR_PROVED_WIN,
  PARLOR_PROVED_LOSS,
  PARLOR_PROVED_DRAW,
} ParlorProof;

/* What a move is worth to the side that makes it. */
typedef struct {
  ParlorMove move;
  ParlorProof proof;
  int32_t plies;    /* of a proved win or loss: plies to the end, counting this move */
  int32_t estimate; /* of an unproved move: -999 to 999 */
  uint32_t reserved[4];
} ParlorValue;

typedef struct ParlorRequest ParlorRequest;

struct ParlorRequest {
  size_t size;

  uint64_t seed;       /* the only source of chance: one seed, one answer */
  uint64_t work_limit; /* in the engine's own unit; 0 for none */
  uint32_t time_limit; /* milliseconds, which should_stop() enforces; 0 for none */
  uint32_t threads;    /* at least 1; an engine may use fewer */
  bool best_only;      /* analyze() need only value one best move */
  bool use_book;

  /* True once the time is up or nobody wants the answer. Ask about every millisecond, from any
   * thread, and then return the best that is known. */
  bool (*should_stop) (const ParlorRequest *request);

  /* Tells the work done so far, and the share of the whole from 0 to 1, or a negative number
   * where that is unknown. Call it now and then, and once at the end, from the calling thread. */
  void (*progress) (const ParlorRequest *request, uint64_t work, double fraction);
};

/* The plugin */

typedef struct {
  size_t size;  /* sizeof (ParlorPlugin) */
  uint32_t abi; /* PARLOR_PLUGIN_ABI */

  const char *id; /* lower-case ASCII letters, digits and hyphens; saves are filed under it */
  ParlorMessage name;
  ParlorMessage summary;      /* optional: one line */
  const char *const *aliases; /* optional: names to search for, in any language; ends in NULL */
  const char *text_domain;    /* optional */
  const char *locale_dir;     /* optional */
  uint32_t order;             /* games are listed by rising order, and 0 comes last */

  /* The board. One with gravity or layers has at most 9 columns, rows and layers. */
  uint16_t columns;
  uint16_t rows;
  uint16_t layers;        /* 0 is taken as 1 */
  uint16_t block_columns; /* the size of the small boards that it is divided into; 0 for none */
  uint16_t block_rows;
  uint16_t line_length;    /* every straight run of this length within a block is a line; or 0 */
  bool has_gravity;        /* a move is a column, and its piece lands on the lowest empty cell */
  bool counts_pieces;      /* front ends show the pieces that each side has left */
  const char *board_style; /* "grid" (the default), "drop", "blocks" or "layers" */
  const char *piece_style; /* "strokes" (the default) or "discs" */
  const ParlorMessage *cell_titles; /* optional: one for each cell, such as "corner" */

  const ParlorPage *help;
  size_t n_help;

  /* The rules. A position is position_size plain bytes, aligned for any standard type, that the
   * host copies and compares freely: keep no pointer in it. */
  size_t position_size;
  void (*start) (void *position);               /* optional: the position arrives zeroed */
  ParlorSide (*to_move) (const void *position); /* asked only while the round is undecided */
  ParlorResult (*result) (const void *position);
  ParlorSide (*owner) (const void *position, ParlorCell cell);
  /* Fills in up to one move a cell, in rising order; none once the round is decided. */
  size_t (*legal_moves) (const void *position, ParlorMove *moves);
  void (*play) (void *position, ParlorMove move); /* the move is legal */

  /* Everything from here on is optional. A function that takes a capacity returns how many items
   * it filled in. */

  /* By default, the lines that the winner owns whole. */
  size_t (*winning_lines) (const void *position, ParlorLine *lines, size_t capacity);
  /* Blocks are numbered like cells. */
  ParlorResult (*block_result) (const void *position, uint16_t block);
  /* What side earned by its win, or else would earn by the soonest win that the count of its
   * pieces allows, in at most PARLOR_MAX_SCORE_PARTS parts. A game with this function has a score.
   */
  size_t (*score) (const void *position, ParlorSide side, ParlorPoints *parts, size_t capacity);

  /* The computer, from weakest to strongest. A game without choose() or analyze() gets that from a
   * general search, and one without opponents gets easy, normal and hard. */
  const ParlorOpponent *opponents;
  size_t n_opponents;
  const char *default_level; /* "normal" by default, or else the first */
  bool plies_are_bounds;     /* analyze() may prove a win without finding the fastest */

  /* An engine owns search tables and books. It serves one search at a time, and the host frees it
   * soon after the last, so that a resting service stays small. Without these, engine is NULL. */
  void *(*engine_new) (void);
  void (*engine_free) (void *engine);

  /* The position is undecided. The level plays by its own budget of work, unless the request has a
   * limit of work or time, which replaces it. */
  ParlorMove (*choose) (void *engine,
                        const void *position,
                        const char *level,
                        const ParlorRequest *request);

  /* The position is undecided. Values every legal move, in any order, and returns the count; with
   * best_only it may give a single best move. It goes on until all is proved or it is stopped. */
  size_t (*analyze) (void *engine,
                     const void *position,
                     const ParlorRequest *request,
                     ParlorValue *values);

  /* The coach. Neither searches. explain() gives reasons for and against a legal move, weightiest
   * first; overlay() gives what is worth seeing in any position, for both sides. */
  size_t (*explain) (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity);
  size_t (*overlay) (const void *position, ParlorRemark *remarks, size_t capacity);
} ParlorPlugin;

/* The one symbol that a plugin exports. What it returns must stay valid and unchanged. It runs at
 * every start of the service, so leave costly set-up to engine_new(). */
__attribute__ ((visibility ("default"))) const ParlorPlugin *parlor_plugin_get (void);

#ifdef __cplusplus
}
#endif
