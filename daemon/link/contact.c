/* SPDX-License-Identifier: LGPL-2.1-or-later */

#include "link/contact.h"

#include "link/address.h"

#define CONTACT_TYPE "(bbsqsas)"
#define CONTACT_FORMAT "(bbsqs^as)"

Contact
contact_read (const char *text)
{
  g_autoptr (GVariant) value =
      g_variant_parse (G_VARIANT_TYPE (CONTACT_TYPE), text, NULL, NULL, NULL);
  gboolean is_inviter, is_confirmed;
  Contact contact;

  if (value == NULL)
    return (Contact) { false, true, g_strdup ("127.0.0.1"), 0, g_strdup (""), g_new0 (char *, 1) };

  g_variant_get (value, CONTACT_FORMAT, &is_inviter, &is_confirmed, &contact.host, &contact.port,
                 &contact.fingerprint, &contact.addresses);
  contact.is_inviter = is_inviter;
  contact.is_confirmed = is_confirmed;
  return contact;
}

char *
contact_write (const Contact *contact)
{
  g_autoptr (GVariant) value =
      g_variant_new (CONTACT_FORMAT, contact->is_inviter, contact->is_confirmed, contact->host,
                     contact->port, contact->fingerprint, contact->addresses);

  return g_variant_print (value, FALSE);
}

void
contact_clear (Contact *contact)
{
  g_clear_pointer (&contact->host, g_free);
  g_clear_pointer (&contact->fingerprint, g_free);
  g_clear_pointer (&contact->addresses, g_strfreev);
}

void
contact_remember (Contact *contact, const char *address)
{
  g_auto (GStrv) old = contact->addresses;
  size_t n_kept = 1;

  contact->addresses = g_new0 (char *, MAX_ADDRESSES + 1);
  contact->addresses[0] = g_strdup (address);
  for (size_t i = 0; old[i] != NULL && n_kept < MAX_ADDRESSES; i++)
    if (!g_str_equal (old[i], address))
      contact->addresses[n_kept++] = g_strdup (old[i]);
}
