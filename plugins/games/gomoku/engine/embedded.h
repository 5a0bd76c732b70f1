/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* The weights that are built into the module. Their pages are not read until an engine is made. */

#pragma once

#include <stdint.h>

const uint8_t *embedded_weights (void);
