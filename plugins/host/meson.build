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
  'puzzles/collection.c',
  'puzzles/difficulty.c',
  'puzzles/harvest.c',
  'puzzles/judge.c',
  'puzzles/oracle.c',
  'puzzles/puzzle.c',
  'puzzles/symmetry.c',
  'puzzles/tagging.c',
  'puzzles/themes.c',
  'request.c',
  'review.c',
  'rival/foresight.c',
  'rival/rival.c',
  'rival/scale.c',
  'rival/sight.c',
  'rival/traits.c',
  'rules.c',
  'snapshot.c',
  'tasks.c',
  'teaching/grading.c',
  'teaching/lessons.c',
  'teaching/reasons.c',
  'teaching/tactics.c',
  'teaching/teaching.c',
  'teaching/variation.c',
  'verify.c',
  'wire-games.c',
  'wire-puzzles.c',
  'wire.c',
)

host_dep = declare_dependency(
  link_with: static_library('host', host_sources, dependencies: host_deps),
  include_directories: include_directories('.'),
  dependencies: host_deps,
)

if get_option('tests')
  subdir('puzzles/tools')
endif
