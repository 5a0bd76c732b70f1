/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The service's fixed words as enumerations. */

#include "private/variants.h"

#include <parlor/parlor.h>

/**
 * parlor_state_to_string:
 * @state: a state
 *
 * Returns: its word on the bus, such as "player1-won"
 */
const char *
parlor_state_to_string (ParlorState state)
{
  return parlor_enum_to_word (PARLOR_TYPE_STATE, state);
}

/**
 * parlor_standing_to_string:
 * @standing: a standing
 *
 * Returns: its word on the bus, such as "assisted"
 */
const char *
parlor_standing_to_string (ParlorStanding standing)
{
  return parlor_enum_to_word (PARLOR_TYPE_STANDING, standing);
}

/**
 * parlor_outcome_to_string:
 * @outcome: an outcome
 *
 * Returns: its word on the bus, such as "win"
 */
const char *
parlor_outcome_to_string (ParlorOutcome outcome)
{
  return parlor_enum_to_word (PARLOR_TYPE_OUTCOME, outcome);
}

/**
 * parlor_verdict_to_string:
 * @verdict: a verdict
 *
 * Returns: its word on the bus, such as "mistake"
 */
const char *
parlor_verdict_to_string (ParlorVerdict verdict)
{
  return parlor_enum_to_word (PARLOR_TYPE_VERDICT, verdict);
}

/**
 * parlor_shape_to_string:
 * @shape: a shape
 *
 * Returns: its word on the bus, such as "line"
 */
const char *
parlor_shape_to_string (ParlorShape shape)
{
  return parlor_enum_to_word (PARLOR_TYPE_SHAPE, shape);
}
