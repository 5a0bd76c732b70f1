# Unoptimised, the searches are too slow even to test, so they are optimised in every kind of build.
# Vectors are passed only to inlined functions, so the warning about their calling convention is moot.
four_in_a_row_args = cc.get_supported_arguments('-Wno-psabi')
four_in_a_row_options = ['optimization=3']
if get_option('b_sanitize') != 'none'
  four_in_a_row_args += '-DSANITIZED'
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

provers = []
foreach name, flags : instruction_sets
  if name not in prover_tuning
    continue
  endif
  provers += static_library(
    'four-in-a-row-' + name,
    'solver/prover.c',
    c_args: [four_in_a_row_args, flags, prover_tuning[name], '-DPROVE_FUNC=prove_' + name],
    override_options: four_in_a_row_options,
    dependencies: four_in_a_row_deps,
    gnu_symbol_visibility: 'hidden',
    pic: true,
  )
endforeach

# The compiler does not tell the build, or ccache, which files .incbin reads. Their checksum does.
checksum_h = custom_target(
  input: ['solver/book.bin', 'solver/network.bin'],
  output: 'checksum.h',
  command: ['sh', '-c', '''echo '#define CHECKSUM "'"$(cat "$@" | cksum)"'"' ''', 'sh', '@INPUT@'],
  capture: true,
)

embedded = static_library(
  'four-in-a-row-embedded',
  'solver/embedded.c',
  checksum_h,
  c_args: '-DDATA_DIR="@0@"'.format(meson.current_source_dir() / 'solver'),
  dependencies: four_in_a_row_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

# The tests and tools link the same objects as the module.
four_in_a_row_core = static_library(
  'four-in-a-row-core',
  'coach/coach.c',
  'coach/reasons.c',
  'help.c',
  'opponents/evaluation.c',
  'opponents/levels.c',
  'opponents/lookahead.c',
  'opponents/root.c',
  'plugin.c',
  'solver/book.c',
  'solver/solver.c',
  'solver/table.c',
  c_args: four_in_a_row_args,
  override_options: four_in_a_row_options,
  link_whole: [provers, embedded],
  dependencies: four_in_a_row_deps,
  gnu_symbol_visibility: 'hidden',
  pic: true,
)

four_in_a_row_dep = declare_dependency(
  link_with: four_in_a_row_core,
  compile_args: four_in_a_row_args,
  include_directories: include_directories('.'),
  dependencies: four_in_a_row_deps,
)

four_in_a_row_plugin = shared_module(
  'four-in-a-row',
  name_prefix: '',
  link_whole: four_in_a_row_core,
  dependencies: four_in_a_row_deps,
  install: true,
  install_dir: plugindir,
)
plugins += four_in_a_row_plugin

if get_option('tests')
  subdir('tools')
endif
