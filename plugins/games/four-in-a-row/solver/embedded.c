/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Builds the book and the networks into the module, once for all sizes. */

#include "embedded.h"

#include "checksum.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

/* The checksum makes the text that is compiled change whenever a file does. */
#define EMBED(name, file)                                                                          \
  __asm__ ("/* " CHECKSUM " */\n"                                                                  \
           ".pushsection .rodata\n"                                                                \
           ".balign 64\n" #name "_start:\n"                                                        \
           ".incbin \"" DATA_DIR "/" file "\"\n" #name "_end:\n"                                   \
           ".popsection");                                                                         \
  __attribute__ ((visibility ("hidden"))) extern const char name##_start[], name##_end[]

EMBED (book, "book.bin");
EMBED (small_network, "network-7x6.bin");
EMBED (large_network, "network-8x7.bin");

static const struct {
  const char *start;
  const char *end;
} files[N_EMBEDDED_FILES] = {
  [EMBEDDED_BOOK] = { book_start, book_end },
  [EMBEDDED_SMALL_NETWORK] = { small_network_start, small_network_end },
  [EMBEDDED_LARGE_NETWORK] = { large_network_start, large_network_end },
};

const void *
embedded_data (EmbeddedFile file)
{
  return files[file].start;
}

size_t
embedded_size (EmbeddedFile file)
{
  return (uintptr_t) files[file].end - (uintptr_t) files[file].start;
}

void
embedded_release (void)
{
  uintptr_t page_size = sysconf (_SC_PAGESIZE);

  for (EmbeddedFile file = 0; file < N_EMBEDDED_FILES; file++) {
    uintptr_t first = ((uintptr_t) files[file].start + page_size - 1) & -page_size;
    uintptr_t last = (uintptr_t) files[file].end & -page_size;

    if (first < last)
      madvise ((void *) first, last - first, MADV_DONTNEED);
  }
}
