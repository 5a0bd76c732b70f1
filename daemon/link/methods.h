/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The methods of org.parlor.Link1 that take more than one step. Each answers its call. */

#pragma once

#include "link/hub.h"

/* invite.c. The lifetime is in seconds. */
void method_invite (
    Hub *hub, GDBusMethodInvocation *call, const char *game, const char *address, int lifetime);

/* join.c */
void method_join (Hub *hub, GDBusMethodInvocation *call, const char *text, const char *address);
void method_reach (Hub *hub, GDBusMethodInvocation *call, const char *game, const char *address);
