/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The interface between Parlor and a game.
 *
 * A plugin is a shared module that exports parlor_plugin_get(). It describes a game for two sides
 * that move in turn, each move putting one piece on an empty cell.
 *
 * A plugin that is built today loads in every later Parlor. Whatever is added means "absent" when
 * it is zero, and a host that does not know it ignores it:
 *
 * - ParlorPlugin, ParlorRequest and ParlorLesson start with their size, and grow at the end. Before
 *   reading a member that was added to one of the host's, check that its size covers it.
 * - The structs that lie in arrays keep their size, and grow into their member `reserved`. Leave it
 *   zero, as any initializer does. Those that the host hands over to be filled in arrive zeroed.
 * - ParlorMessage, ParlorPhrase, ParlorLine and ParlorVariation are parts of the others, and never
 *   change.
 *
 * Any function may be called from any thread, and several at once, on different positions and
 * engines. Several processes may each load the plugin, and any of them may be asked next.
 *
 * Who owns what:
 *
 * - The host owns every position, request, lesson, level name and array that it passes in. They
 *   last for the call alone, so keep no pointer to them, and free none.
 * - The plugin owns the ParlorPlugin and everything that it points to, and every string that it
 *   puts into a result. The host frees none, and may read them long after the call, so they must
 *   stay valid and unchanged while the module is loaded, as literals do.
 * - An engine is the only thing that changes hands: the host holds it from engine_new() until it
 *   passes it to engine_free(). */

#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Grows when a plugin can rely on something that an older host would not do. */
#define PARLOR_PLUGIN_ABI 1

/* Plugins are compiled with these limits, so they never change. */
#define PARLOR_MAX_SIDE_LENGTH 19     /* columns, rows or layers; and so the cells of a line */
#define PARLOR_MAX_CELLS 361          /* of a board; and so the legal moves */
#define PARLOR_MAX_POSITION_SIZE 1024 /* bytes */
#define PARLOR_MAX_SCORE_PARTS 16     /* from score() */
#define PARLOR_MAX_ARGUMENTS 4        /* of a phrase */
#define PARLOR_MAX_ARGUMENT_SIZE 32   /* bytes, the closing zero included */
#define PARLOR_MAX_GAMES 32           /* in one file. Since: 0.2 */
#define PARLOR_MAX_THEMES 32          /* of a game. Since: 0.2 */
#define PARLOR_MAX_SKILL 1000         /* of the rival. Since: 0.2 */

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

/* Initializers of a ParlorMessage: plain, with a context, and with a plural. */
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

/* A level of the computer. */
typedef struct {
  const char *id;            /* "easy", "normal", "hard" or "perfect" */
  ParlorMessage description; /* a sentence or two on how it plays */
  uint32_t expert_score;     /* the single score that earns each rank; 0 where there is none */
  uint32_t pro_score;
  void *reserved[4];
} ParlorOpponent;

/* A point on the scale of the rival, which is the host's player of any strength. The numbers are
 * measured: see docs/developer/rival.md in Parlor's source. Since: 0.2 */
typedef struct {
  uint16_t rating;            /* above 0; random moves have 1000 */
  uint16_t starter_advantage; /* in points of rating */
  uint16_t skill;             /* from 0 to PARLOR_MAX_SKILL, at which the best level plays alone */
  uint32_t work;              /* the work_limit of that level, where the rival asks it; or 0 */
  uint32_t reserved[4];
} ParlorRung;

/* A page of the help. */
typedef struct {
  const char *topic; /* "rules", "scoring", "strategy" or "questions" */
  ParlorMessage title;
  ParlorMessage body; /* plain text, with an empty line between paragraphs */
  const char *moves;  /* optional: the move list of a diagram, such as "4 4 5" or "" */
  const char *cells;  /* optional: cells that the diagram points out, such as "c1 f1" */
  void *reserved[4];
} ParlorPage;

/* Some cells, in order. */
typedef struct {
  uint16_t length;
  ParlorCell cells[PARLOR_MAX_SIDE_LENGTH];
} ParlorLine;

/* One part of a score. */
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
  __extension__ union {
    void *reserved[4];
    /* Optional, on a reason for a move: what to look for, without giving the move away. It has no
     * blanks. Since: 0.2 */
    ParlorMessage clue;
  };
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

/* How to search. The host fills in all of it. Pass its callbacks this very request, not a copy. */
struct ParlorRequest {
  size_t size; /* the host's sizeof (ParlorRequest) */

  uint64_t seed;       /* the only source of chance: one seed, one answer */
  uint64_t work_limit; /* in the engine's own unit; 0 for none */
  uint32_t time_limit; /* milliseconds, which should_stop() enforces; 0 for none */
  uint32_t threads;    /* at least 1; an engine may use fewer */
  bool best_only;      /* analyze() need only value one best move */
  bool use_book;       /* an opening book may be used */

  /* True once the time is up or nobody wants the answer. Ask about every millisecond, from any
   * thread, and then return the best that is known. */
  bool (*should_stop) (const ParlorRequest *request);

  /* Tells the work done so far, and the share of the whole from 0 to 1, or a negative number
   * where that is unknown. Call it now and then, and once at the end, from the calling thread. */
  void (*progress) (const ParlorRequest *request, uint64_t work, double fraction);
};

/* Lessons. Since: 0.2 */

/* Legal moves that follow one another. */
typedef struct {
  const ParlorMove *moves;
  size_t length;
} ParlorVariation;

/* What a review has found out about a poor move. Each variation starts in the position before that
 * move, and reaches the end of the round only where its result is proved.
 *
 * To find a puzzle's themes, the host asks about a decisive variation alone. The other one is then
 * just its first move again. */
typedef struct {
  size_t size; /* the host's sizeof (ParlorLesson) */

  ParlorVariation played; /* the poor move, and best play after it */
  ParlorVariation better; /* the best move, and best play after it */
  /* played if that is lost, or better if that is won: of the two, the shorter. Else it is empty.
   * It has the same pointer as that one, which tells a loss walked into from a win missed. */
  ParlorVariation decisive;

  /* For teach() to set: the pointer of played or of better, and how many of its moves it takes to
   * see the reason on the board. That is at least 1. */
  ParlorVariation proof;
} ParlorLesson;

/* Puzzles. Since: 0.2 */

/* An idea that puzzles can be about. Its lists hold ids of remarks, separated by spaces. */
typedef struct {
  const char *id;      /* lower-case ASCII letters, digits and hyphens */
  ParlorMessage title; /* a few words, such as "Double threats" */
  const char *reasons; /* optional: what teach() says of a win of this kind, missed or allowed */
  const char *merits;  /* optional: what explain() says of the right first move */
  void *reserved[4];
} ParlorPuzzleTheme;

/* What can_win() says. */
typedef enum {
  PARLOR_UNKNOWN,
  PARLOR_YES,
  PARLOR_NO,
} ParlorAnswer;

/* The plugin */

typedef struct ParlorPlugin ParlorPlugin;

struct ParlorPlugin {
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
  /* "strokes" (the default) or "discs"; or since 0.2 "stones", which are black for the first side
   * and white for the second, and on a grid lie where its lines cross. */
  const char *piece_style;
  const ParlorMessage *cell_titles; /* optional: one for each cell, such as "corner" */

  const ParlorPage *help;
  size_t n_help;

  /* The rules. A position is position_size plain bytes, aligned for any standard type, that the
   * host copies and compares freely: keep no pointer in it. */
  size_t position_size;
  /* Optional: sets up the start of a round, in a position that arrives zeroed. */
  void (*start) (void *position);
  /* Whose turn it is. Asked only while the round is undecided. */
  ParlorSide (*to_move) (const void *position);
  /* How the round stands. */
  ParlorResult (*result) (const void *position);
  /* Whose piece is on a cell of the board; PARLOR_NOBODY if it is empty. */
  ParlorSide (*owner) (const void *position, ParlorCell cell);
  /* Fills in the legal moves in rising order, and returns their count, which is 0 once the round is
   * decided. The array has room for one move a cell. */
  size_t (*legal_moves) (const void *position, ParlorMove *moves);
  /* Changes the position by a move, which is legal. */
  void (*play) (void *position, ParlorMove move);

  /* Everything from here on is optional. A function that takes a capacity fills in at most that
   * many items of the array, and returns how many. */

  /* Fills in the lines that won the round. By default, those that the winner owns whole. */
  size_t (*winning_lines) (const void *position, ParlorLine *lines, size_t capacity);
  /* How a small board stands. Blocks are numbered like cells. */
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

  /* Returns a new engine, of which the host may hold several. */
  void *(*engine_new) (void);
  /* Frees an engine and all that it owns. No search is running on it. */
  void (*engine_free) (void *engine);

  /* Returns a legal move, even when it is stopped. The position is undecided, and level is the id
   * of an opponent. That plays by its own budget of work, unless the request has a limit of work or
   * time, which replaces it. */
  ParlorMove (*choose) (void *engine,
                        const void *position,
                        const char *level,
                        const ParlorRequest *request);

  /* Fills in a value for every legal move, in any order, and returns the count; with best_only it
   * may give a single best move. The position is undecided, and the array has room for one value a
   * cell. It goes on until all is proved or it is stopped. */
  size_t (*analyze) (void *engine,
                     const void *position,
                     const ParlorRequest *request,
                     ParlorValue *values);

  /* The coach, which does not search. */

  /* Fills in the reasons for and against a legal move, the weightiest first. */
  size_t (*explain) (const void *position, ParlorMove move, ParlorRemark *remarks, size_t capacity);
  /* Fills in what is worth seeing in any position, for both sides. */
  size_t (*overlay) (const void *position, ParlorRemark *remarks, size_t capacity);

  /* Families: the sizes or rule sets of one game, which front ends offer as one entry with a
   * choice. Since: 0.2 */

  const char *family;    /* the id of the game that this is a variant of; by default its own */
  ParlorMessage variant; /* a word or two that tell it from its family, such as "8 × 7" */
  /* Further games in this file, each a whole description; ends in NULL. It is read only from the
   * description that parlor_plugin_get() returns. */
  const ParlorPlugin *const *more_games;

  /* Fills in one warning that tells why a move was poor, and sets the lesson's proof, at whose end
   * the warning is true. It does not search. Where it returns 0, the host gives a reason that the
   * rules alone show. Since: 0.2 */
  size_t (*teach) (const void *position,
                   ParlorLesson *lesson,
                   ParlorRemark *remarks,
                   size_t capacity);

  /* The rival's scale, by rising rating. A game without one gets a typical scale. Since: 0.2 */
  const ParlorRung *rungs;
  size_t n_rungs;

  /* Puzzles. A collection is the file ID.puzzles beside the plugin. Since: 0.2 */

  /* At most PARLOR_MAX_THEMES, besides those that any game has. One with the id of such a theme
   * takes its place. */
  const ParlorPuzzleTheme *themes;
  size_t n_themes;
  /* Whether the side to move can force a win with at most n_moves of its own. The position is
   * undecided, and n_moves is at least 1 and may exceed what the board has room for. The answer is
   * exact, and unknown only once should_stop() is true. It is asked thousands of times in a row, so
   * keep the tables; it need not call progress(). Without it the host searches by the rules, which
   * reaches only short wins. */
  ParlorAnswer (*can_win) (void *engine,
                           const void *position,
                           uint32_t n_moves,
                           const ParlorRequest *request);

  /* Fills in one remark for each empty cell that a rule forbids to the side to move: that cell
   * alone, and a text that says why. The position is undecided. This is a rule and no hint, so
   * front ends always mark these cells, and give the text to whoever tries one. Since: 0.2 */
  size_t (*forbidden) (const void *position, ParlorRemark *remarks, size_t capacity);
};

/* The one symbol that a plugin exports. It returns the description, which the plugin keeps. It runs
 * whenever a process loads the plugin, so leave costly set-up to engine_new(). */
__attribute__ ((visibility ("default"))) const ParlorPlugin *parlor_plugin_get (void);

#ifdef __cplusplus
}
#endif
