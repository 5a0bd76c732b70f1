/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The protocols of programs that run matches, on standard input and output.
 *
 * Their lines are for programs, so they are not translated. */

#pragma once

#include <parlor/parlor.h>

/* Who plays, as the command line says. */
typedef struct {
  ParlorClient *client;
  ParlorGame *game;
  const char *level;
  guint threads;
  guint rating; /* of the rival */
} Entrant;

gboolean protocol_speak_ugi (const Entrant *entrant, GError **error);
gboolean protocol_speak_gomocup (const Entrant *entrant, GError **error);

/* For the protocols themselves */

typedef struct {
  gboolean (*obey) (gpointer data, const char *line); /* FALSE ends the dialogue */
  const char *complaint;                              /* how a line about a fault begins */
} Dialogue;

void protocol_converse (const Dialogue *dialogue, gpointer data, GError **error);
void protocol_say (const char *format, ...) G_GNUC_PRINTF (1, 2);
