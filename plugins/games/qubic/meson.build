qubic_library = static_library(
  'qubic-game',
  'book.c',
  'chain.c',
  'coach.c',
  'cube.c',
  'engine.c',
  'finish.c',
  'help.c',
  'search.c',
  gnu_symbol_visibility: 'hidden',
  dependencies: kit_dep,
)
qubic_dep = declare_dependency(
  link_with: qubic_library,
  include_directories: include_directories('.'),
  dependencies: kit_dep,
)

qubic_plugin = shared_module(
  'qubic',
  'plugin.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: qubic_dep,
  install: true,
  install_dir: plugindir,
)
plugins += qubic_plugin

foreach id : ['qubic']
  configure_file(input: 'puzzles' / id + '.puzzles', output: '@PLAINNAME@', kwargs: collection)
endforeach

if get_option('tests')
  executable('qubic-prover', 'prover/main.c', dependencies: qubic_dep)
endif
