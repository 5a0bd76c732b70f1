# These need GIO alone, so the fuzzers build them in.
notation_reader_sources = files(
  'decode.c',
  'echo.c',
  'fen.c',
  'list-picture.c',
  'list-score.c',
  'list-table.c',
  'list-title.c',
  'list-words.c',
  'move-list.c',
  'notation.c',
  'pgn-read.c',
  'pgn-write.c',
  'psq-read.c',
  'record.c',
  'sgf-read.c',
  'sgf-write.c',
  'solver-line.c',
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
