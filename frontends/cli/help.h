/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* What --help prints, for the program and for each command. */

#pragma once

#include "invocation.h"

void help_print_main (void);
void help_print_command (const Command *command);
