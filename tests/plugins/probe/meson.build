plugin_probe_dep = declare_dependency(
  link_with: static_library('plugin-probe', 'probe.c', dependencies: [host_dep, test_kit_dep]),
  include_directories: include_directories('.'),
  dependencies: [host_dep, test_kit_dep],
)
bench_levels = executable('bench-levels', 'bench-levels.c', dependencies: plugin_probe_dep)
