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
foreach module, games : measured_games
  foreach game : games
    benchmark(
      'rival-' + game,
      bench_rival,
      args: [
        meson.project_build_root() / 'plugins/games' / module / module + '.so',
        game,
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
