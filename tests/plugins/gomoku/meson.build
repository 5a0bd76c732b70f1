gomoku_plain_dep = declare_dependency(
  link_with: static_library('gomoku-plain', 'plain.c', dependencies: gomoku_dep),
  dependencies: gomoku_dep,
)

gomoku_tests = {
  'rules': [gomoku_plain_dep, []],
  'internals': [[gomoku_plain_dep, gomoku_model_dep], []],
  'solver': [gomoku_plain_dep, []],
  'game': [plugin_probe_dep, gomoku_plugin],
  'engine': [plugin_probe_dep, gomoku_plugin],
}
foreach name, needs : gomoku_tests
  program = executable('test-' + name, 'test-@0@.c'.format(name), dependencies: needs[0])
  test('gomoku-' + name, program, args: needs[1], protocol: 'tap', suite: 'plugins', timeout: 600)

  if name == 'engine'
    test('gomoku-threads', program, args: [needs[1], '-p', '/threads'], protocol: 'tap', suite: 'threads')
  elif name == 'rules'
    benchmark('gomoku-million', program, args: ['-m', 'thorough'], timeout: 1800)
  elif name == 'solver'
    benchmark('gomoku-proofs', program, args: ['-m', 'thorough'], timeout: 1800)
  endif
endforeach

benchmark(
  'gomoku-nodes',
  executable('bench-nodes', 'bench-nodes.c', dependencies: gomoku_plain_dep),
  timeout: 600,
)
benchmark('gomoku-levels', bench_levels, args: gomoku_plugin, timeout: 1800)
