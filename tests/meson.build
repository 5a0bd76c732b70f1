# `meson test --setup checked`: any critical or undefined behaviour fails the test, and there is
# time enough for a sanitizer on a busy machine.
add_test_setup(
  'checked',
  timeout_multiplier: 5,
  env: {
    'G_DEBUG': 'fatal-criticals',
    'G_SLICE': 'always-malloc',
    'LSAN_OPTIONS': 'suppressions="@0@"'.format(meson.current_source_dir() / 'harness/leaks.supp'),
    'UBSAN_OPTIONS': 'print_stacktrace=1:halt_on_error=1',
  },
)

# libFuzzer targets are tests in the suite 'fuzz', which `build-aux/test --fuzz` builds with clang.
can_fuzz = '-fsanitize=fuzzer-no-link' in get_option('c_args')
fuzzer_dep = declare_dependency(link_args: '-fsanitize=fuzzer')
fuzz_args = ['-seed=1', '-runs=100000']

subdir('plugins/host')
subdir('plugins/kit')
subdir('plugins/probe')
subdir('plugins/check')
subdir('plugins/general')
subdir('plugins/four-in-a-row')
subdir('plugins/tic-tac-toe')
subdir('plugins/ultimate')
subdir('plugins/qubic')
subdir('plugins/gomoku')

# For the benchmarks of the lessons and the rival: each plugin's games. "+rules" leaves out all but
# the rules, as an outside plugin might.
measured_games = {
  'four-in-a-row': [
    'four-in-a-row',
    'four-in-a-row-5x4',
    'four-in-a-row-6x5',
    'four-in-a-row-8x7',
    'four-in-a-row+rules',
  ],
  'tic-tac-toe': ['tic-tac-toe', 'tic-tac-toe-4x4', 'tic-tac-toe-5x5', 'tic-tac-toe-5x5+rules'],
  'ultimate': ['ultimate'],
  'qubic': ['qubic'],
  'gomoku': ['gomoku', 'omok', 'renju'],
}
subdir('plugins/lessons')
subdir('plugins/puzzles')
subdir('plugins/rival')
subdir('daemon')
subdir('service')
subdir('link')
subdir('library')
subdir('session')
subdir('cli')
subdir('app')
subdir('search')
