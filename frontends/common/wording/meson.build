wording_inc = include_directories('.')

# It needs GLib alone, so the fuzzer of the move-list reader builds it in.
wording_echo_source = files('wording-echo.c')

wording_lib = static_library(
  'wording',
  'wording-board.c',
  'wording-coach.c',
  'wording-table.c',
  'wording-titles.c',
  'wording-trouble.c',
  wording_echo_source,
  include_directories: config_inc,
  dependencies: [libparlor_dep, keypad_dep],
)

wording_dep = declare_dependency(
  link_with: wording_lib,
  include_directories: wording_inc,
  dependencies: [libparlor_dep, keypad_dep],
)
