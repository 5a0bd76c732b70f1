/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* Answers to calls. The reply functions return what a method handler should. */

#pragma once

#include "bus/bus.h"

/* As it is, and inside a variant. They return a negative errno on failure. */
int reply_append (sd_bus_message *message, GVariant *value);
int reply_append_variant (sd_bus_message *message, GVariant *value);
/* The children of a container, one after another. */
int reply_append_each (sd_bus_message *message, GVariant *value);

/* With one value, or none for NULL. A floating value is consumed. */
int reply_value (sd_bus_message *call, GVariant *value);

/* The same, with the bytes of the value as an ay. */
int reply_packed (sd_bus_message *call, GVariant *value);

/* The error is a REFUSAL, a NOTATION_ERROR or a FAULT. One that is pending sends nothing, since
 * the call will be handled again. */
int reply_error (sd_bus_message *call, const GError *error);
