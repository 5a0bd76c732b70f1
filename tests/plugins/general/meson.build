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

test(
  'general-lines',
  executable('test-general-lines', 'test-lines.c', dependencies: line_game_dep),
  protocol: 'tap',
  suite: 'plugins',
  timeout: 600,
)

test_real_rules = executable(
  'test-general-real-rules',
  'test-real-rules.c',
  dependencies: [general_search_dep, plugin_probe_dep],
)
foreach name, module : {'qubic': qubic_plugin, 'ultimate': ultimate_plugin}
  test(
    'general-on-' + name,
    test_real_rules,
    args: module,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 600,
  )
endforeach

benchmark(
  'general-search',
  executable(
    'bench-general-search',
    'bench-general-search.c',
    dependencies: [line_game_dep, gmodule_dep],
  ),
  timeout: 3600,
)
