/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The pages of the help. */

#pragma once

#include "parlor-plugin.h"

#define N_HELP_PAGES 8

extern const ParlorPage help_pages[N_HELP_PAGES];
