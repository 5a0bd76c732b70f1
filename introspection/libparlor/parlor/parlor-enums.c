/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* The service's fixed words as enumerations. */

#include "private/variants.h"

#include <parlor/parlor.h>

const char *
parlor_state_to_string (ParlorState state)
{
  return parlor_enum_to_word (PARLOR_TYPE_STATE, state);
}

const char *
parlor_standing_to_string (ParlorStanding standing)
{
  return parlor_enum_to_word (PARLOR_TYPE_STANDING, standing);
}

const char *
parlor_outcome_to_string (ParlorOutcome outcome)
{
  return parlor_enum_to_word (PARLOR_TYPE_OUTCOME, outcome);
}

const char *
parlor_verdict_to_string (ParlorVerdict verdict)
{
  return parlor_enum_to_word (PARLOR_TYPE_VERDICT, verdict);
}

const char *
parlor_shape_to_string (ParlorShape shape)
{
  return parlor_enum_to_word (PARLOR_TYPE_SHAPE, shape);
}

const char *
parlor_plugin_state_to_string (ParlorPluginState state)
{
  return parlor_enum_to_word (PARLOR_TYPE_PLUGIN_STATE, state);
}

const char *
parlor_puzzle_goal_to_string (ParlorPuzzleGoal goal)
{
  return parlor_enum_to_word (PARLOR_TYPE_PUZZLE_GOAL, goal);
}

const char *
parlor_puzzle_source_to_string (ParlorPuzzleSource source)
{
  return parlor_enum_to_word (PARLOR_TYPE_PUZZLE_SOURCE, source);
}

const char *
parlor_puzzle_result_to_string (ParlorPuzzleResult result)
{
  return parlor_enum_to_word (PARLOR_TYPE_PUZZLE_RESULT, result);
}

const char *
parlor_puzzle_course_to_string (ParlorPuzzleCourse course)
{
  return parlor_enum_to_word (PARLOR_TYPE_PUZZLE_COURSE, course);
}

const char *
parlor_friend_link_to_string (ParlorFriendLink link)
{
  return parlor_enum_to_word (PARLOR_TYPE_FRIEND_LINK, link);
}
