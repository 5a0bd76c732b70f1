/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "mapping.h"

#include <stdint.h>
#include <sys/mman.h>

#define HUGE_PAGE_SIZE ((size_t) 2 << 20)

static char *
map_anonymous (size_t size)
{
  void *pages = mmap (NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);

  return pages == MAP_FAILED ? NULL : pages;
}

void *
mapping_new (size_t size)
{
  size_t lead;
  char *pages;

  if (size % HUGE_PAGE_SIZE != 0)
    return map_anonymous (size);

  /* Only an aligned range gets huge pages, so map too much and trim both ends. */
  pages = map_anonymous (size + HUGE_PAGE_SIZE);
  if (pages == NULL)
    return NULL;
  lead = -(uintptr_t) pages % HUGE_PAGE_SIZE;
  if (lead != 0)
    munmap (pages, lead);
  munmap (pages + lead + size, HUGE_PAGE_SIZE - lead);
  madvise (pages + lead, size, MADV_HUGEPAGE);
  return pages + lead;
}

void
mapping_free (void *pages, size_t size)
{
  if (pages != NULL)
    munmap (pages, size);
}
