/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/identity.h"

#include "link/link-error.h"

#include <errno.h>
#include <gnutls/crypto.h>
#include <gnutls/x509.h>

/* RFC 5280's date for a certificate that does not expire. */
#define FOREVER ((time_t) -1)

static bool
sign (gnutls_x509_crt_t certificate, gnutls_x509_privkey_t key)
{
  static const char serial = 1;

  return gnutls_x509_crt_set_version (certificate, 3) >= 0 &&
         gnutls_x509_crt_set_serial (certificate, &serial, sizeof serial) >= 0 &&
         gnutls_x509_crt_set_dn (certificate, "CN=parlor-link", NULL) >= 0 &&
         gnutls_x509_crt_set_activation_time (certificate, 0) >= 0 &&
         gnutls_x509_crt_set_expiration_time (certificate, FOREVER) >= 0 &&
         gnutls_x509_crt_set_key (certificate, key) >= 0 &&
         gnutls_x509_crt_sign2 (certificate, certificate, key, GNUTLS_DIG_SHA256, 0) >= 0;
}

/* GIO can use a certificate, but not make one. */
static char *
make_pem (void)
{
  unsigned curve = GNUTLS_CURVE_TO_BITS (GNUTLS_ECC_CURVE_SECP256R1);
  gnutls_x509_privkey_t key = NULL;
  gnutls_x509_crt_t certificate = NULL;
  gnutls_datum_t key_text = { 0 }, certificate_text = { 0 };
  char *pem = NULL;

  if (gnutls_x509_privkey_init (&key) >= 0 && gnutls_x509_crt_init (&certificate) >= 0 &&
      gnutls_x509_privkey_generate (key, GNUTLS_PK_ECDSA, curve, 0) >= 0 &&
      sign (certificate, key) &&
      gnutls_x509_privkey_export2_pkcs8 (key, GNUTLS_X509_FMT_PEM, NULL, GNUTLS_PKCS_PLAIN,
                                         &key_text) >= 0 &&
      gnutls_x509_crt_export2 (certificate, GNUTLS_X509_FMT_PEM, &certificate_text) >= 0)
    pem = g_strconcat ((char *) key_text.data, (char *) certificate_text.data, NULL);

  gnutls_free (key_text.data);
  gnutls_free (certificate_text.data);
  gnutls_x509_crt_deinit (certificate);
  gnutls_x509_privkey_deinit (key);
  return pem;
}

static bool
create (const char *path, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *pem = make_pem ();

  if (pem == NULL)
    return link_fail (error, LINK_ERROR_STORAGE, "GnuTLS could not make a key");
  if (g_mkdir_with_parents (folder, 0700) < 0)
    return link_fail (error, LINK_ERROR_STORAGE, "%s", g_strerror (errno));
  return g_file_set_contents_full (
      path, pem, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

GTlsCertificate *
identity_get (GError **error)
{
  static GTlsCertificate *identity;

  if (identity != NULL)
    return identity;

  g_autofree char *path = g_build_filename (g_get_user_data_dir (), "parlor", "link-key.pem", NULL);
  g_autofree char *name = g_filename_display_name (path);
  g_autoptr (GError) failure = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) || create (path, &failure))
    identity = g_tls_certificate_new_from_files (path, path, &failure);
  if (identity == NULL)
    link_fail (error, LINK_ERROR_STORAGE, "the key %s can't be used: %s", name, failure->message);
  return identity;
}

char *
identity_fingerprint (GTlsCertificate *certificate)
{
  g_autoptr (GByteArray) der = NULL;

  g_object_get (certificate, "certificate", &der, NULL);
  return g_compute_checksum_for_data (G_CHECKSUM_SHA256, der->data, der->len);
}

char *
identity_make_secret (size_t n_bytes)
{
  g_autofree unsigned char *bytes = g_malloc (n_bytes);
  size_t size = 2 * n_bytes + 1;
  char *text = g_malloc (size);

  if (gnutls_rnd (GNUTLS_RND_KEY, bytes, n_bytes) < 0 ||
      gnutls_hex_encode (&(gnutls_datum_t) { bytes, n_bytes }, text, &size) < 0)
    g_error ("The system gives no random numbers");
  return text;
}
