plugin_dep = declare_dependency(include_directories: [config_inc, include_directories('.')])

install_headers('parlor-plugin.h', subdir: 'parlor-plugin')
pkgconfig.generate(
  name: 'parlor-plugin',
  description: 'The interface for Parlor game plugins',
  subdirs: 'parlor-plugin',
  variables: {'plugindir': '${libdir}' / 'parlor' / 'plugins'},
)

subdir('general')
subdir('host')
subdir('check')

# Each game's folder adds its module here.
plugins = []
foreach game : ['four-in-a-row', 'tic-tac-toe', 'ultimate', 'qubic']
  subdir(game)
  devenv.append('PARLOR_PLUGIN_PATH', meson.current_build_dir() / game)
endforeach

subdir('example')
