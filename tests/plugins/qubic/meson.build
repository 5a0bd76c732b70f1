foreach name : ['game', 'engine']
  test(
    'qubic-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: plugin_probe_dep),
    args: qubic_plugin,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 600,
  )
endforeach

foreach name : ['book', 'internals']
  test(
    'qubic-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: qubic_dep),
    protocol: 'tap',
    suite: 'plugins',
    timeout: 600,
  )
endforeach

benchmark(
  'qubic-nodes',
  executable('bench-nodes', 'bench-nodes.c', dependencies: qubic_dep),
  timeout: 600,
)
benchmark('qubic-levels', bench_levels, args: qubic_plugin, timeout: 1800)
