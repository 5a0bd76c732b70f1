four_in_a_row_probe_deps = [four_in_a_row_dep, test_kit_dep]
four_in_a_row_probe_args = [
  '-DSOLVED_SETS_DIR="@0@"'.format(meson.project_source_root() / '../shared/data/four-in-a-row'),
]
four_in_a_row_probe_dep = declare_dependency(
  link_with: static_library(
    'probe',
    'grid.c',
    'minimax.c',
    'probe.c',
    c_args: four_in_a_row_probe_args,
    override_options: four_in_a_row_options,
    dependencies: four_in_a_row_probe_deps,
  ),
  compile_args: four_in_a_row_probe_args,
  dependencies: four_in_a_row_probe_deps,
)

foreach name : ['book', 'coach', 'exactness', 'help', 'levels', 'rules', 'solver', 'threads', 'tools']
  program = executable(
    'test-' + name,
    'test-@0@.c'.format(name),
    dependencies: [four_in_a_row_probe_dep, gio_dep],
  )
  test(
    'four-in-a-row-' + name,
    program,
    args: name == 'tools' ? [make_book, sample_searches, fit_ordering] : [],
    protocol: 'tap',
    suite: name == 'threads' ? ['plugins', 'threads'] : 'plugins',
    timeout: 600,
  )

  # The same tests at full length: every solved position, and long matches.
  if name in ['book', 'coach', 'exactness', 'levels', 'solver', 'threads']
    benchmark(
      'four-in-a-row-thorough-' + name,
      program,
      args: ['-m', 'slow'],
      protocol: 'tap',
      timeout: 7200,
    )
  endif
endforeach

foreach name : ['latency', 'nodes', 'peer']
  benchmark(
    'four-in-a-row-' + name,
    executable(
      'bench-' + name,
      'bench-@0@.c'.format(name),
      dependencies: [four_in_a_row_probe_dep, four_in_a_row_tool_dep, gio_dep],
    ),
    timeout: 7200,
  )
endforeach
