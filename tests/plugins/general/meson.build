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
