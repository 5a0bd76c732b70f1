/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* What one move is worth. */

#pragma once

#if !defined(PARLOR_INSIDE) && !defined(PARLOR_COMPILATION)
#error "Only <parlor/parlor.h> can be included directly."
#endif

#include <parlor/parlor-enums.h>

G_BEGIN_DECLS

#define PARLOR_TYPE_EVALUATION (parlor_evaluation_get_type ())

typedef struct _ParlorEvaluation ParlorEvaluation;

GType parlor_evaluation_get_type (void);
ParlorEvaluation *parlor_evaluation_ref (ParlorEvaluation *self);
void parlor_evaluation_unref (ParlorEvaluation *self);

const char *parlor_evaluation_get_move (ParlorEvaluation *self);
ParlorOutcome parlor_evaluation_get_outcome (ParlorEvaluation *self);
int parlor_evaluation_get_plies (ParlorEvaluation *self);
int parlor_evaluation_get_estimate (ParlorEvaluation *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (ParlorEvaluation, parlor_evaluation_unref)

G_END_DECLS
