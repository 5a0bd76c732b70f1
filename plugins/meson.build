subdir('kit')
subdir('host')
subdir('check')

# A collection of puzzles lies beside its plugin, in the build too.
collection = {'copy': true, 'install_dir': plugindir}

# Each game's folder adds its module here.
plugins = []
foreach game : ['four-in-a-row', 'tic-tac-toe', 'ultimate', 'qubic', 'gomoku']
  subdir('games' / game)
  devenv.append('PARLOR_PLUGIN_PATH', meson.current_build_dir() / 'games' / game)
endforeach

subdir('example')
