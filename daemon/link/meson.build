gnutls_dep = dependency('gnutls', version: '>= 3.7', required: get_option('link'))
have_link = gnutls_dep.found()

# What reads a stranger's text needs GIO alone, so its tests and its fuzzer build it in.
link_readers_dep = declare_dependency(
  sources: files('../words.c', 'address.c', 'invitation.c', 'link-error.c', 'message.c'),
  include_directories: [include_directories('..'), bus_names_inc],
  dependencies: gio_dep,
)
if not have_link
  subdir_done()
endif

link_interface = []
foreach output, part : {'link-interface.h': 'header', 'link-interface.c': 'body'}
  link_interface += custom_target(
    output,
    input: link_interface_xml,
    output: output,
    command: [
      gdbus_codegen,
      '--interface-info-' + part,
      '--c-namespace=Link',
      '--output=@OUTPUT@',
      '@INPUT@',
    ],
  )
endforeach

executable(
  'parlor-link',
  'beacon.c',
  'channel.c',
  'contact.c',
  'dial.c',
  'door.c',
  'errand.c',
  'hub.c',
  'identity.c',
  'invite.c',
  'join.c',
  'main.c',
  'peer-connect.c',
  'peer-talk.c',
  'peer.c',
  'reception.c',
  link_interface,
  c_args: ['-DG_LOG_DOMAIN="parlor-link"', '-DG_LOG_USE_STRUCTURED'],
  dependencies: [link_readers_dep, gnutls_dep],
  install: true,
  install_dir: libexecdir,
)
