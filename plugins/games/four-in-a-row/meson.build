# Unoptimised, the searches are too slow even to test, so they are optimised in every kind of build.
# Vectors are passed only to inlined functions, so the warning about their calling convention is moot.
four_in_a_row_args = cc.get_supported_arguments('-Wno-psabi')
four_in_a_row_options = ['optimization=3']
if get_option('b_sanitize') != 'none'
  four_in_a_row_args += '-DLANES_BY_CALL'
  four_in_a_row_options = ['optimization=1']
endif
four_in_a_row_deps = [kit_dep, threads_dep]

# The solver's search is built once for each instruction set, and one is chosen at run time.
prover_tuning = {
  'portable': [],
  # Tuned otherwise, GCC copies in halves of a register, and then stalls on reading a whole one.
  'avx2': '-mtune=icelake-client',
  'avx512_vnni': '-mprefer-vector-width=512',
}

# The game is compiled once for each size. The smallest are solved at once on any processor.
four_in_a_row_sizes = {
  '7x6': {'is_shipped': true, 'is_tuned': true},
  '5x4': {'is_shipped': true, 'is_tuned': false},
  '6x5': {'is_shipped': true, 'is_tuned': false},
  '8x7': {'is_shipped': true, 'is_tuned': true},
}
if get_option('tests')
  four_in_a_row_sizes += {
    '6x6': {'is_shipped': false, 'is_tuned': true},
    '7x5': {'is_shipped': false, 'is_tuned': true},
    '8x5': {'is_shipped': false, 'is_tuned': true},
  }
endif

# The compiler does not tell the build, or ccache, which files .incbin reads. Their checksum does.
checksum_h = custom_target(
  input: ['solver/book.bin', 'solver/network-7x6.bin', 'solver/network-8x7.bin'],
  output: 'checksum.h',
  command: ['sh', '-c', '''echo '#define CHECKSUM "'"$(cat "$@" | cksum)"'"' ''', 'sh', '@INPUT@'],
  capture: true,
)

four_in_a_row_library = {
  'override_options': four_in_a_row_options,
  'dependencies': four_in_a_row_deps,
  'gnu_symbol_visibility': 'hidden',
  'pic': true,
}

# What does not depend on the size.
four_in_a_row_common = static_library(
  'four-in-a-row-common',
  'coach/reasons.c',
  'coach/themes.c',
  'solver/embedded.c',
  checksum_h,
  c_args: '-DDATA_DIR="@0@"'.format(meson.current_source_dir() / 'solver'),
  kwargs: four_in_a_row_library,
)

four_in_a_row_size_args = {}
four_in_a_row_engines = {}
four_in_a_row_games = []
foreach size, traits : four_in_a_row_sizes
  args = [
    four_in_a_row_args,
    '-DBOARD_COLUMNS=' + size.split('x')[0],
    '-DBOARD_ROWS=' + size.split('x')[1],
    traits['is_tuned'] ? [] : '-DPORTABLE_PROVER_ONLY',
  ]
  four_in_a_row_size_args += {size: args}

  provers = []
  foreach name, flags : instruction_sets
    if name == 'portable' or (traits['is_tuned'] and name in prover_tuning)
      # Inlined, the portable search takes long to compile.
      calls = name == 'portable' and not (traits['is_shipped'] and traits['is_tuned'])
      provers += static_library(
        'four-in-a-row-@0@-@1@'.format(size, name),
        'solver/prover.c',
        c_args: [
          args,
          flags,
          prover_tuning[name],
          calls ? '-DLANES_BY_CALL' : [],
          '-DPROVE_FUNC=prove_' + name,
        ],
        kwargs: four_in_a_row_library,
      )
    endif
  endforeach

  four_in_a_row_engines += {
    size: static_library(
      'four-in-a-row-@0@-engine'.format(size),
      'opponents/evaluation.c',
      'opponents/levels.c',
      'opponents/lookahead.c',
      'opponents/root.c',
      'solver/solver.c',
      'solver/table.c',
      traits['is_shipped'] ? ['coach/coach.c', 'coach/marks.c', 'coach/teacher.c'] : [],
      size == '7x6' ? 'solver/book.c' : [],
      c_args: args,
      link_whole: provers,
      link_with: four_in_a_row_common,
      kwargs: four_in_a_row_library,
    ),
  }

  if traits['is_shipped']
    four_in_a_row_games += static_library(
      'four-in-a-row-' + size,
      'help.c',
      'plugin.c',
      c_args: args,
      link_with: four_in_a_row_engines[size],
      kwargs: four_in_a_row_library,
    )
  endif
endforeach

# The descriptions come first, so that a start of the service reads few pages of the module.
four_in_a_row_plugin = shared_module(
  'four-in-a-row',
  name_prefix: '',
  link_whole: four_in_a_row_games,
  dependencies: four_in_a_row_deps,
  install: true,
  install_dir: plugindir,
)
plugins += four_in_a_row_plugin

foreach id : ['four-in-a-row', 'four-in-a-row-5x4', 'four-in-a-row-6x5', 'four-in-a-row-8x7']
  configure_file(input: 'puzzles' / id + '.puzzles', output: '@PLAINNAME@', kwargs: collection)
endforeach

if get_option('tests')
  # The tests and tools link the same objects as the module.
  four_in_a_row_dep = {}
  foreach size, traits : four_in_a_row_sizes
    four_in_a_row_dep += {
      size: declare_dependency(
        link_with: traits['is_shipped'] ? four_in_a_row_games : four_in_a_row_engines[size],
        compile_args: four_in_a_row_size_args[size],
        include_directories: include_directories('.'),
        dependencies: four_in_a_row_deps,
      ),
    }
  endforeach
  subdir('tools')
endif
