qubic_plugin = shared_module(
  'qubic',
  'cube.c',
  'plugin.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: [plugin_dep, glib_dep],
  install: true,
  install_dir: plugindir,
)
plugins += qubic_plugin
