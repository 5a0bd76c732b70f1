host_deps = [plugin_dep, general_search_dep, glib_dep, gmodule_dep, threads_dep]
host_sources = files(
  'board.c',
  'description.c',
  'direct.c',
  'engine.c',
  'fault.c',
  'file-stamp.c',
  'game.c',
  'host-main.c',
  'host.c',
  'message.c',
  'module.c',
  'notation.c',
  'request.c',
  'review.c',
  'rules.c',
  'snapshot.c',
  'tasks.c',
  'verify.c',
  'wire-games.c',
  'wire.c',
)

host_dep = declare_dependency(
  link_with: static_library('host', host_sources, dependencies: host_deps),
  include_directories: include_directories('.'),
  dependencies: host_deps,
)
