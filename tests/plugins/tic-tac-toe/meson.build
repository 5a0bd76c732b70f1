foreach name : ['coach', 'help', 'help-larger', 'levels', 'rules']
  test(
    'tic-tac-toe-' + name,
    executable(
      'test-' + name,
      'test-@0@.c'.format(name),
      'probe.c',
      objects: tic_tac_toe_plugin.extract_all_objects(recursive: false),
      dependencies: test_kit_dep,
    ),
    protocol: 'tap',
    suite: 'plugins',
    timeout: 300,
  )
endforeach

benchmark(
  'tic-tac-toe-latency',
  executable(
    'bench-latency',
    'bench-latency.c',
    'probe.c',
    objects: tic_tac_toe_plugin.extract_all_objects(recursive: false),
    dependencies: test_kit_dep,
  ),
  timeout: 0,
)
