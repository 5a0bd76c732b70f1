tic_tac_toe_plugin = shared_module(
  'tic-tac-toe',
  'board.c',
  'coach.c',
  'help.c',
  'help-larger.c',
  'levels.c',
  'plugin.c',
  'solver.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: kit_dep,
  install: true,
  install_dir: plugindir,
)
plugins += tic_tac_toe_plugin

foreach id : ['tic-tac-toe', 'tic-tac-toe-4x4', 'tic-tac-toe-5x5']
  configure_file(input: 'puzzles' / id + '.puzzles', output: '@PLAINNAME@', kwargs: collection)
endforeach
