# systemd looks under a prefix's lib only for these two.
is_system_prefix = prefix in ['/usr', '/usr/local']
user_unit_dir = (is_system_prefix ? prefix / 'lib' : datadir) / 'systemd' / 'user'

# If the bus is told of a unit that systemd lacks, every call fails. The two share only the usual
# data folders, since systemd itself does not heed the variables that it sets for the bus.
data_home = run_command('sh', '-c', 'printf %s "${XDG_DATA_HOME:-$HOME/.local/share}"', check: true)
is_usual_data_home = datadir == data_home.stdout() and datadir == fs.expanduser('~/.local/share')
names_unit = get_option('systemd_activation') == 'true'
if get_option('systemd_activation') == 'auto'
  names_unit = is_system_prefix or is_usual_data_home
endif

configure_file(
  input: 'org.parlor.Games1.service.in',
  output: '@BASENAME@',
  configuration: {
    'libexecdir': libexecdir,
    'systemd_service': names_unit ? 'SystemdService=parlord.service' : '',
  },
  install_dir: datadir / 'dbus-1' / 'services',
)

configure_file(
  input: 'parlord.service.in',
  output: '@BASENAME@',
  configuration: {'libexecdir': libexecdir},
  install_dir: user_unit_dir,
)

install_man('parlord.8')
