/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* A review or a study in the plain game: line by line, in words. */

#pragma once

#include "session-review.h"

/* Tells how it opens, once the round is judged. */
SessionReview *plain_review_open (SessionSeat *seat, SessionRound *round);

/* Carries out a folded word, and tells what comes of it. FALSE if it is no word of a review's. */
gboolean plain_review_obey (SessionReview *review, const char *word);
void plain_review_play (SessionReview *review, const char *typed);
