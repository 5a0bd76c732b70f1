# Qubic's tests use these two as well.
plugin_probe_dep = declare_dependency(
  link_with: static_library('plugin-probe', 'probe.c', dependencies: [host_dep, test_kit_dep]),
  include_directories: include_directories('.'),
  dependencies: [host_dep, test_kit_dep],
)
bench_levels = executable('bench-levels', 'bench-levels.c', dependencies: plugin_probe_dep)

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
