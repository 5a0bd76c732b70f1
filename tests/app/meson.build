if not have_app
  subdir_done()
endif

executable('check-painter', 'check-painter.c', dependencies: painter_dep)
executable(
  'check-flow-box',
  'check-flow-box.c',
  '../../frontends/app/toolkit/app-flow-box.c',
  include_directories: '../../frontends/app/toolkit',
  dependencies: adwaita_dep,
)
executable(
  'check-hangul',
  'check-hangul.c',
  '../../frontends/app/toolkit/app-hangul.c',
  include_directories: '../../frontends/app/toolkit',
  dependencies: adwaita_dep,
)

# Columns, rows, layers, gravity, and the styles of the board and the pieces.
odd_games = {
  'vast': [19, 19, 1, false, 'hexagons', 'discs'],
  'well': [2, 9, 1, true, 'grid', 'meeples'],
  'wall': [5, 2, 1, false, 'drop', 'discs'],
  'pond': [9, 13, 1, false, 'grid', 'stones'],
  'tower': [3, 2, 5, false, 'grid', 'discs'],
}
foreach id, board : odd_games
  shared_module(
    id,
    'odd-game.c',
    name_prefix: '',
    c_args: [
      '-DID="@0@"'.format(id),
      '-DCOLUMNS=@0@'.format(board[0]),
      '-DROWS=@0@'.format(board[1]),
      '-DLAYERS=@0@'.format(board[2]),
      '-DGRAVITY=@0@'.format(board[3]),
      '-DBOARD_STYLE="@0@"'.format(board[4]),
      '-DPIECE_STYLE="@0@"'.format(board[5]),
    ],
    dependencies: plugin_dep,
  )
endforeach

# A peer's command may follow: meson test --benchmark app --test-args COMMAND
benchmark(
  'app',
  find_program('/usr/bin/python3'),
  args: [files('bench_app.py'), meson.project_build_root()],
  env: {'PYTHONPATH': meson.project_source_root() / 'tests'},
  timeout: 900,
)
