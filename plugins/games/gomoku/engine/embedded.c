/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "embedded.h"

#include <glib.h>

#include "checksum.h"
#include "weights.h"

/* The checksum makes the text that is compiled change whenever the file does. */
__asm__ ("/* " CHECKSUM " */\n"
         ".pushsection .rodata\n"
         "weights_start:\n"
         ".incbin \"" WEIGHTS_PATH "\"\n"
         "weights_end:\n"
         ".popsection");
__attribute__ ((visibility ("hidden"))) extern const uint8_t weights_start[], weights_end[];

const uint8_t *
embedded_weights (void)
{
  g_assert ((uintptr_t) weights_end - (uintptr_t) weights_start == WEIGHTS_FILE_SIZE);
  return weights_start;
}
