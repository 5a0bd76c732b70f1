/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What the service and a host say to each other. Both are the same program, so a question travels
 * as its bytes. A plugin may have trampled on the host, so the service believes no frame. */

#pragma once

#include "puzzles/puzzle.h"

#define HOST_PROGRAM_NAME "parlor-host"
#define HOST_SOCKET_FD 3

typedef enum {
  QUESTION_LOAD,
  QUESTION_TRY_OUT,
  QUESTION_DESCRIBE,
  QUESTION_DESCRIBE_LINE,
  QUESTION_EXPLAIN,
  QUESTION_OVERLAY,
  QUESTION_CHOOSE,  /* what a level plays after the moves */
  QUESTION_ANALYZE, /* what each move is worth there */
  QUESTION_REVIEW,  /* what each of the moves themselves was worth */
  QUESTION_JUDGE,   /* whether the last move solves a puzzle, and the answer; or else a hint */
  QUESTION_HARVEST, /* a review's accuracies, and the puzzles that one side's lessons make */
  QUESTION_STOP,    /* ends the search that is running, and has no answer of its own */
} QuestionKind;

typedef struct {
  QuestionKind kind;
  unsigned game; /* its index in the file */
  MoveList moves;
  ParlorMove move; /* to explain */

  /* Of a search. */
  unsigned level;        /* an index of the game's opponents */
  unsigned rating;       /* if not 0, the rival chooses at this strength, and no level does */
  ParlorRequest options; /* without its functions */
  unsigned first;        /* the index of the first move to review */
  PuzzleTask task;       /* to judge by */
  ParlorSide side;       /* whose lessons to harvest */
  int niceness;
  bool wants_progress; /* and the steps of a review */
  bool wants_snapshot; /* after the choice, since the service can't run the rules itself */
} Question;

typedef enum {
  FRAME_READY,    /* (): the host has started, and has run no plugin code yet */
  FRAME_PROGRESS, /* (td) */
  FRAME_STEP,     /* WIRE_JUDGED, as a review goes on */
  FRAME_ANSWER,   /* of the type that wire.h gives for the question */
  FRAME_FAULT,    /* s, in place of the answer */
  FRAME_STOPPED,  /* (), in place of an answer that is no good unless it is whole */
} FrameKind;

/* A serialized GVariant of that size follows. */
typedef struct {
  uint32_t kind;
  uint32_t size;
} FrameHeader;
