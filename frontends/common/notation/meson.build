# These need GIO alone, so the fuzzers build them in.
notation_reader_sources = files(
  'decode.c',
  'echo.c',
  'move-list.c',
  'notation.c',
  'pgn.c',
  'record.c',
)
notation_inc = include_directories('.')

notation_dep = declare_dependency(
  link_with: static_library(
    'notation',
    'keypad.c',
    'typed-move.c',
    notation_reader_sources,
    dependencies: libparlor_dep,
  ),
  include_directories: notation_inc,
  dependencies: libparlor_dep,
)
