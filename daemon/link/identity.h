/* SPDX-License-Identifier: LGPL-2.1-or-later */

/* This user's key, with a certificate that it signed itself. Friends know it by its fingerprint. */

#pragma once

#include <gio/gio.h>

/* Made on first use, and kept in a file that only the user can read. Do not unref it. */
GTlsCertificate *identity_get (GError **error);

/* The SHA-256 of the whole certificate, in hexadecimal. */
char *identity_fingerprint (GTlsCertificate *certificate);

/* So many random bytes, in hexadecimal. */
char *identity_make_secret (size_t n_bytes);
