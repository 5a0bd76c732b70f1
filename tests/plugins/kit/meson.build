# The host's folder is not passed on to be searched for headers: games have a board.h of their own.
test_kit_dep = declare_dependency(
  link_with: static_library('test-kit', 'test-kit.c', dependencies: host_dep),
  include_directories: include_directories('.'),
  dependencies: [plugin_dep, glib_dep],
)

# Every game gets the laws by existing.
foreach plugin : plugins + example_plugin
  test(
    'laws-' + plugin.name(),
    plugin_check,
    args: ['--rounds=100', plugin],
    suite: 'plugins',
    timeout: 600,
  )
endforeach

# test_checker.py loads these.
shared_module('no-entry-point', 'no-entry-point.c', name_prefix: '')
shared_module('broken', 'broken.c', name_prefix: '', dependencies: [plugin_dep, gmodule_dep])

line_game_dep = declare_dependency(
  link_with: static_library('line-game', 'line-game.c', dependencies: test_kit_dep),
  dependencies: [general_search_dep, test_kit_dep],
)

test(
  'general-search',
  executable(
    'test-general-search',
    'test-general-search.c',
    objects: example_plugin.extract_all_objects(recursive: false),
    dependencies: line_game_dep,
  ),
  protocol: 'tap',
  suite: 'plugins',
  timeout: 600,
)

benchmark(
  'general-search',
  executable('bench-general-search', 'bench-general-search.c', dependencies: line_game_dep),
  timeout: 1800,
)
