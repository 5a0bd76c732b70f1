# Sets of points are vectors wider than the portable ones. They never leave their file.
gomoku_base_dep = declare_dependency(
  compile_args: [
    cc.get_supported_arguments('-Wno-psabi'),
    get_option('b_sanitize') == 'none' ? [] : '-DPOINTS_BY_CALL',
  ],
  include_directories: include_directories('.'),
  dependencies: [kit_dep, math_dep],
)

# Under a sanitizer, unrolled loops would take minutes to compile.
gomoku_options = [get_option('b_sanitize') == 'none' ? 'optimization=3' : 'optimization=2']

# The search is built for each instruction set. With no fused arithmetic, all find the same moves.
gomoku_kernels = []
foreach name, flags : instruction_sets
  if name == 'avx512_vnni'
    continue
  endif
  gomoku_kernels += static_library(
    'gomoku-kernel-' + name,
    'engine/kernel.c',
    c_args: [flags, '-ffp-contract=off', '-DKERNEL=kernel_' + name],
    override_options: gomoku_options,
    gnu_symbol_visibility: 'hidden',
    dependencies: gomoku_base_dep,
  )
endforeach

# The compiler does not tell the build, or ccache, which file .incbin reads. Its checksum does.
gomoku_checksum = custom_target(
  input: 'engine/weights.bin',
  output: 'checksum.h',
  command: ['sh', '-c', '''echo '#define CHECKSUM "'"$(cksum < "$1")"'"' ''', 'sh', '@INPUT@'],
  capture: true,
)

gomoku_library = static_library(
  'gomoku-game',
  'coach/chain.c',
  'coach/coach.c',
  'coach/marks.c',
  'coach/reasons.c',
  'coach/teacher.c',
  'engine/analysis.c',
  'engine/embedded.c',
  'engine/ending.c',
  'engine/engine.c',
  'engine/levels.c',
  'engine/network.c',
  'engine/patterns.c',
  'engine/prover.c',
  'engine/search.c',
  'engine/weights.c',
  'rules/board.c',
  'rules/rules.c',
  gomoku_checksum,
  c_args: '-DWEIGHTS_PATH="@0@"'.format(meson.current_source_dir() / 'engine/weights.bin'),
  link_whole: gomoku_kernels,
  gnu_symbol_visibility: 'hidden',
  dependencies: gomoku_base_dep,
)
gomoku_dep = declare_dependency(link_with: gomoku_library, dependencies: gomoku_base_dep)

gomoku_plugin = shared_module(
  'gomoku',
  'help.c',
  'plugin.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: gomoku_dep,
  install: true,
  install_dir: plugindir,
)
plugins += gomoku_plugin

foreach id : ['gomoku', 'omok', 'renju']
  configure_file(input: 'puzzles' / id + '.puzzles', output: '@PLAINNAME@', kwargs: collection)
endforeach

if get_option('tests')
  subdir('tools')
endif
