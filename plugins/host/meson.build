host_deps = [plugin_dep, general_search_dep, glib_dep, gmodule_dep, threads_dep]
host_sources = files(
  'board.c',
  'description.c',
  'engine.c',
  'game.c',
  'message.c',
  'notation.c',
  'request.c',
  'rules.c',
  'snapshot.c',
)

host_dep = declare_dependency(
  link_with: static_library('host', host_sources, dependencies: host_deps),
  include_directories: include_directories('.'),
  dependencies: host_deps,
)
