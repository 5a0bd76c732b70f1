/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The opening book and the ordering networks. They are part of the module, so the loader maps them
 * and they can never be missing or belong to another version. All sizes share them. */

#pragma once

#include <stddef.h>

typedef enum {
  EMBEDDED_BOOK,
  EMBEDDED_SMALL_NETWORK,
  EMBEDDED_LARGE_NETWORK,
  N_EMBEDDED_FILES,
} EmbeddedFile;

/* Aligned to 64 bytes. */
const void *embedded_data (EmbeddedFile file);
size_t embedded_size (EmbeddedFile file);

/* Lets go of the pages that were read. They come back by themselves when they are needed. */
void embedded_release (void);
