/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Collects the remarks of explain(), overlay() and teach(), dropping those that do not fit. */

#pragma once

#include "parlor-plugin.h"

/* A kind of remark. In its text, {0} to {3} name the first cells that it marks, unless the game
 * fills them in by itself. */
typedef struct {
  const char *id;
  const char *shape;
  bool is_warning;
  ParlorMessage text;
  char label[8];
  ParlorMessage clue;
} Reason;

typedef struct {
  ParlorRemark *items;
  size_t capacity;
  void (*name_cell) (ParlorCell cell, char name[PARLOR_MAX_ARGUMENT_SIZE]); /* optional */
  size_t length;
} Remarks;

/* Returns the remark, or NULL if there is no room for it. */
static inline ParlorRemark *
remarks_add (Remarks *remarks, const Reason *reason, ParlorSide side, ParlorLine cells)
{
  ParlorRemark *remark;

  if (remarks->length == remarks->capacity)
    return NULL;

  remark = &remarks->items[remarks->length++];
  *remark = (ParlorRemark) { reason->id, reason->shape, side, reason->is_warning, cells };
  remark->text.message = reason->text;
  remark->clue = reason->clue;
  for (size_t i = 0; i < sizeof remark->label; i++)
    remark->label[i] = reason->label[i];
  for (int i = 0; remarks->name_cell != NULL && i < cells.length && i < PARLOR_MAX_ARGUMENTS; i++)
    remarks->name_cell (cells.cells[i], remark->text.arguments[i]);
  return remark;
}

/* Adds another shape to the last remark. */
static inline void
remarks_extend (Remarks *remarks, const char *shape, ParlorSide side, ParlorLine cells)
{
  const ParlorRemark *last;

  if (remarks->length == 0 || remarks->length == remarks->capacity)
    return;

  last = &remarks->items[remarks->length - 1];
  remarks->items[remarks->length++] =
      (ParlorRemark) { last->id, shape, side, last->is_warning, cells };
}

/* Marks any number of cells, with one sentence that counts them. Says nothing of none. */
static inline void
remarks_sum_up (
    Remarks *remarks, const Reason *reason, ParlorSide side, const ParlorCell *cells, size_t count)
{
  for (size_t done = 0; done < count;) {
    bool is_first = done == 0;
    ParlorLine part = { 0 };
    ParlorRemark *remark;

    while (done < count && part.length < PARLOR_MAX_SIDE_LENGTH)
      part.cells[part.length++] = cells[done++];
    remark = remarks_add (remarks, reason, side, part);
    if (remark != NULL && is_first)
      remark->text.count = count;
    else if (remark != NULL)
      remark->text = (ParlorPhrase) { 0 };
  }
}

static inline ParlorLine
one_cell (ParlorCell cell)
{
  return (ParlorLine) { 1, { cell } };
}
