# The tests and tools link the same objects as the module.
four_in_a_row_core = static_library(
  'four-in-a-row-core',
  'judgement.c',
  'levels.c',
  'lookahead.c',
  'pages.c',
  dependencies: [plugin_dep, glib_dep, threads_dep],
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

four_in_a_row_dep = declare_dependency(
  link_with: four_in_a_row_core,
  include_directories: include_directories('.'),
  dependencies: [plugin_dep, glib_dep, threads_dep],
)

four_in_a_row_plugin = shared_module(
  'four-in-a-row',
  'plugin.c',
  name_prefix: '',
  dependencies: four_in_a_row_dep,
  gnu_symbol_visibility: 'hidden',
  install: true,
  install_dir: plugindir,
)
plugins += four_in_a_row_plugin
