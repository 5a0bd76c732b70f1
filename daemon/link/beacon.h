/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Lets two friends find each other through Avahi, where it runs. Each announces itself under a name
 * that only the other can work out. An answer is just one more address to try. */

#pragma once

#include <gio/gio.h>

typedef struct Beacon Beacon;

typedef struct {
  const char *pairing;
  const char *own_fingerprint;
  const char *friends_fingerprint;
  guint16 port;
} BeaconSettings;

typedef void (*FoundFunc) (const char *address, gpointer user_data);

Beacon *beacon_new (const BeaconSettings *settings, FoundFunc found, gpointer user_data);
void beacon_free (Beacon *self);

void beacon_look_up (Beacon *self);
