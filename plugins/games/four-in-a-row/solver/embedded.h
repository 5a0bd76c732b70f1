/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The opening book and the ordering network. They are part of the module, so the loader maps them
 * and they can never be missing or belong to another version. */

#pragma once

#include "book.h"
#include "network.h"

Book embedded_book (void);

/* NULL on a big-endian processor. */
const Network *embedded_network (void);

/* Lets go of the pages that were read. They come back by themselves when they are needed. */
void embedded_release (void);
