# The network's arithmetic is built for each instruction set, and network.c picks one at run time.
ultimate_kernels = []
foreach name, flags : instruction_sets
  if name == 'avx512_vnni'
    continue
  endif
  ultimate_kernels += static_library(
    'ultimate-kernel-' + name,
    'kernel.c',
    c_args: [flags, '-DKERNEL=network_kernel_' + name],
    override_options: ['optimization=3'],
    gnu_symbol_visibility: 'hidden',
    dependencies: plugin_dep,
  )
endforeach

ultimate_library = static_library(
  'ultimate-game',
  'board.c',
  'coach.c',
  'marks.c',
  'teacher.c',
  'engine.c',
  'finish.c',
  'help.c',
  'network.c',
  'search.c',
  'solver.c',
  'tree.c',
  link_with: ultimate_kernels,
  gnu_symbol_visibility: 'hidden',
  dependencies: [kit_dep, math_dep],
)
ultimate_dep = declare_dependency(
  link_with: ultimate_library,
  include_directories: include_directories('.'),
  dependencies: [kit_dep, math_dep],
)

ultimate_plugin = shared_module(
  'ultimate',
  'plugin.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: ultimate_dep,
  install: true,
  install_dir: plugindir,
)
plugins += ultimate_plugin

foreach id : ['ultimate']
  configure_file(input: 'puzzles' / id + '.puzzles', output: '@PLAINNAME@', kwargs: collection)
endforeach

if get_option('tests')
  # It is never installed, so it may use all that the building machine has.
  ultimate_trainer = executable(
    'ultimate-trainer',
    'trainer/fit.c',
    'trainer/main.c',
    'trainer/self-play.c',
    c_args: cc.get_supported_arguments('-march=native', '-mprefer-vector-width=512', '-ffast-math'),
    override_options: ['optimization=3'],
    dependencies: ultimate_dep,
  )
endif
