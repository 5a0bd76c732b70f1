/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* libparlor, the client library of the Parlor board-game service. */

#pragma once

#define PARLOR_INSIDE

#include <parlor/parlor-client.h>
#include <parlor/parlor-enum-types.h>
#include <parlor/parlor-error.h>
#include <parlor/parlor-remote.h>

#undef PARLOR_INSIDE
