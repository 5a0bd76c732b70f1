# The host's folder is not passed on to be searched for headers: games have a board.h of their own.
test_kit_dep = declare_dependency(
  link_with: static_library('test-kit', 'test-kit.c', dependencies: host_dep),
  include_directories: include_directories('.'),
  dependencies: [plugin_dep, glib_dep],
)

test(
  'kit',
  executable('test-shared-parts', 'test-shared-parts.c', dependencies: kit_dep),
  protocol: 'tap',
  suite: 'plugins',
)
