/* SPDX-License-Identifier: LGPL-2.1-or-later */
/* Names for the tests of the query reader, chosen to overlap. */

#pragma once

#include "names.h"

Names *sample_names_new (void);
