/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Plays sounds from a thread of its own, since reaching the sound server can block. */

#include "app-sound.h"

#include "app-settings.h"

#include <gsound.h>

static void
play (gpointer name, gpointer unused)
{
  static GSoundContext *context;
  const char *folder = g_getenv ("PARLOR_SOUND_DIR");
  g_autofree char *path =
      g_strdup_printf ("%s/%s.wav", folder != NULL ? folder : PKGDATADIR "/sounds", (char *) name);
  g_autoptr (GError) error = NULL;

  if (context == NULL)
    context = gsound_context_new (NULL, &error);

  /* A desktop without sound is no fault of the game's. */
  if (context == NULL ||
      !gsound_context_play_simple (context, NULL, &error, GSOUND_ATTR_MEDIA_FILENAME, path,
                                   GSOUND_ATTR_MEDIA_ROLE, "game", NULL))
    g_debug ("Can't play %s: %s", path, error->message);
  else
    g_debug ("Playing %s", path);
}

void
app_sound_play (const char *name)
{
  static GThreadPool *player;

  if (!g_settings_get_boolean (app_settings_get (), "sound"))
    return;
  if (player == NULL)
    player = g_thread_pool_new (play, NULL, 1, FALSE, NULL);

  /* A late sound is worse than none. */
  if (g_thread_pool_unprocessed (player) < 2)
    g_thread_pool_push (player, (gpointer) g_intern_string (name), NULL);
}
