test_kit_dep = declare_dependency(
  link_with: static_library('test-kit', 'test-kit.c', dependencies: [plugin_dep, glib_dep]),
  include_directories: include_directories('.'),
  dependencies: [plugin_dep, glib_dep],
)
