foreach name : ['game', 'engine']
  test(
    'ultimate-' + name,
    executable('test-' + name, 'test-@0@.c'.format(name), dependencies: plugin_probe_dep),
    args: ultimate_plugin,
    protocol: 'tap',
    suite: 'plugins',
    timeout: 600,
  )
endforeach

test(
  'ultimate-internals',
  executable('test-internals', 'test-internals.c', dependencies: ultimate_dep),
  protocol: 'tap',
  suite: 'plugins',
  timeout: 600,
)

benchmark('ultimate-nodes', executable('bench-nodes', 'bench-nodes.c', dependencies: ultimate_dep), timeout: 600)
benchmark('ultimate-levels', bench_levels, args: ultimate_plugin, timeout: 1800)
