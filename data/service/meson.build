service_paths = {'libexecdir': libexecdir}

configure_file(
  input: 'org.parlor.Games1.service.in',
  output: '@BASENAME@',
  configuration: service_paths,
  install_dir: datadir / 'dbus-1' / 'services',
)

# systemd looks under a prefix's lib only for these two.
user_unit_dir = (prefix in ['/usr', '/usr/local'] ? prefix / 'lib' : datadir) / 'systemd' / 'user'

configure_file(
  input: 'parlord.service.in',
  output: '@BASENAME@',
  configuration: service_paths,
  install_dir: user_unit_dir,
)

install_man('parlord.8')
