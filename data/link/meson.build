if not have_link
  subdir_done()
endif

configure_file(
  input: 'org.parlor.Link1.service.in',
  output: '@BASENAME@',
  configuration: {
    'libexecdir': libexecdir,
    'systemd_service': names_unit ? 'SystemdService=parlor-link.service' : '',
  },
  install_dir: datadir / 'dbus-1' / 'services',
)

configure_file(
  input: 'parlor-link.service.in',
  output: '@BASENAME@',
  configuration: {'libexecdir': libexecdir},
  install_dir: user_unit_dir,
)

install_man('parlor-link.8')
