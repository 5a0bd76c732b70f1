/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The app's few quiet sounds. */

#pragma once

#include <glib.h>

/* Plays "drop", "stroke", "refuse", "win", "loss" or "draw", unless sounds are turned off. */
void app_sound_play (const char *name);
