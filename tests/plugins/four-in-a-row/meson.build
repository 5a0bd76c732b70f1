# The tests of each size. Those that are not shipped are there to prove the solver on other shapes.
four_in_a_row_game_tests = ['coach', 'exactness', 'help', 'levels', 'rules']
four_in_a_row_tests = {
  '7x6': four_in_a_row_game_tests + ['book', 'solver', 'threads', 'tools'],
  '5x4': four_in_a_row_game_tests,
  '6x5': four_in_a_row_game_tests,
  '8x7': four_in_a_row_game_tests,
  '6x6': ['exactness'],
  '7x5': ['exactness'],
  '8x5': ['exactness'],
}
four_in_a_row_benchmarks = {
  '7x6': ['latency', 'nodes', 'peer'],
  '8x7': ['reach'],
  '5x4': ['latency'],
  '6x5': ['latency'],
  '6x6': ['peer'],
  '7x5': ['peer'],
  '8x5': ['peer'],
}

four_in_a_row_probe_args = [
  '-DSOLVED_SETS_DIR="@0@"'.format(meson.project_source_root() / '../shared/data/four-in-a-row'),
]

foreach size, names : four_in_a_row_tests
  deps = [four_in_a_row_dep[size], test_kit_dep, gio_dep]
  probe_dep = declare_dependency(
    link_with: static_library(
      'probe-' + size,
      'grid.c',
      'minimax.c',
      'probe.c',
      c_args: four_in_a_row_probe_args,
      override_options: four_in_a_row_options,
      dependencies: deps,
    ),
    compile_args: four_in_a_row_probe_args,
    dependencies: deps,
  )

  foreach name : names
    title = '@0@-@1@'.format(name, size)
    program = executable('test-' + title, 'test-@0@.c'.format(name), dependencies: probe_dep)
    test(
      'four-in-a-row-' + title,
      program,
      args: name == 'tools' ? [make_book, network_tools[size]] : [],
      protocol: 'tap',
      suite: name == 'threads' ? ['plugins', 'threads'] : 'plugins',
      timeout: 600,
    )

    # The same tests at full length: every solved position, and long matches.
    if name in ['book', 'coach', 'exactness', 'levels', 'solver', 'threads']
      benchmark(
        'four-in-a-row-thorough-' + title,
        program,
        args: ['-m', 'slow'],
        protocol: 'tap',
        timeout: 7200,
      )
    endif
  endforeach

  foreach name : four_in_a_row_benchmarks.get(size, [])
    title = '@0@-@1@'.format(name, size)
    benchmark(
      'four-in-a-row-' + title,
      executable(
        'bench-' + title,
        'bench-@0@.c'.format(name),
        dependencies: [probe_dep, four_in_a_row_tool_dep],
      ),
      timeout: 7200,
    )
  endforeach
endforeach
