/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Builds book.bin and network.bin into the module. */

#include "embedded.h"

#include "checksum.h"

#include <glib.h>
#include <sys/mman.h>
#include <unistd.h>

/* The checksum makes the text that is compiled change whenever a file does. */
#define EMBED(name)                                                                                \
  __asm__("/* " CHECKSUM " */\n"                                                                   \
          ".pushsection .rodata\n"                                                                 \
          ".balign 64\n" #name "_start:\n"                                                         \
          ".incbin \"" DATA_DIR "/" #name ".bin\"\n" #name "_end:\n"                               \
          ".popsection");                                                                          \
  __attribute__ ((visibility ("hidden"))) extern const uint64_t name##_start[], name##_end[]

EMBED (book);
EMBED (network);

Book
embedded_book (void)
{
  return (Book){ book_start, ((uintptr_t) book_end - (uintptr_t) book_start) / sizeof (uint64_t) };
}

const Network *
embedded_network (void)
{
  g_assert ((uintptr_t) network_end - (uintptr_t) network_start == sizeof (Network));
  return G_BYTE_ORDER == G_LITTLE_ENDIAN ? (const Network *) network_start : NULL;
}

static void
release_between (const void *start, const void *end)
{
  uintptr_t page_size = sysconf (_SC_PAGESIZE);
  uintptr_t first = ((uintptr_t) start + page_size - 1) & -page_size;
  uintptr_t last = (uintptr_t) end & -page_size;

  if (first < last)
    madvise ((void *) first, last - first, MADV_DONTNEED);
}

void
embedded_release (void)
{
  release_between (book_start, book_end);
  release_between (network_start, network_end);
}
