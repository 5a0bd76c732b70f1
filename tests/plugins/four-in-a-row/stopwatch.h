/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Wall time and processor time together. The second counts all threads and finished children, and
 * suffers less from other programs. */

#pragma once

#include <glib.h>
#include <sys/resource.h>

typedef struct {
  double wall;
  double processor;
} Seconds;

static inline double
processor_seconds (int who)
{
  struct rusage usage;

  getrusage (who, &usage);
  return (double) (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
         (double) (usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / G_USEC_PER_SEC;
}

static inline Seconds
seconds_now (void)
{
  return (Seconds) { (double) g_get_monotonic_time () / G_USEC_PER_SEC,
                     processor_seconds (RUSAGE_SELF) + processor_seconds (RUSAGE_CHILDREN) };
}

static inline Seconds
seconds_since (Seconds start)
{
  Seconds now = seconds_now ();

  return (Seconds) { now.wall - start.wall, now.processor - start.processor };
}
