# The public header is included by its name alone, as outside plugins do, and the rest as "kit/NAME.h".
plugin_dep = declare_dependency(include_directories: [config_inc, include_directories('.', '..')])

install_headers('parlor-plugin.h', subdir: 'parlor-plugin')
pkgconfig.generate(
  name: 'parlor-plugin',
  description: 'The interface for Parlor game plugins',
  subdirs: 'parlor-plugin',
  variables: {'plugindir': '${libdir}' / 'parlor' / 'plugins'},
)

subdir('general')
