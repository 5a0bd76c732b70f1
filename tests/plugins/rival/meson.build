arena_dep = declare_dependency(
  link_with: static_library('arena', 'arena.c', dependencies: host_dep),
  dependencies: host_dep,
)

test(
  'rival',
  executable('test-rival', 'test-rival.c', dependencies: [arena_dep, line_game_dep, rating_dep]),
  depends: plugins,
  env: {'PLUGINS_DIR': meson.project_build_root() / 'plugins/games'},
  protocol: 'tap',
  suite: 'plugins',
  timeout: 300,
)

bench_rival = executable(
  'bench-rival',
  'bench-rival.c',
  'calibration.c',
  dependencies: [arena_dep, rating_dep],
)
foreach module, games : {
  'four-in-a-row': ['', '-5x4', '-6x5', '-8x7', '+rules'],
  'tic-tac-toe': ['', '-4x4', '-5x5', '-5x5+rules'],
  'ultimate': [''],
  'qubic': [''],
}
  foreach suffix : games
    benchmark(
      'rival-' + module + suffix,
      bench_rival,
      args: [
        meson.project_build_root() / 'plugins/games' / module / module + '.so',
        module + suffix,
        'weakest',
        'steps',
        'follow',
      ],
      depends: plugins,
      suite: 'rival',
      timeout: 3600,
    )
  endforeach
endforeach
