# This folder is named as it is installed, so that <parlor/...> is found in the tree too.

libparlor_headers = files(
  'parlor-client.h',
  'parlor-enums.h',
  'parlor-error.h',
  'parlor-evaluation.h',
  'parlor-game.h',
  'parlor-help-page.h',
  'parlor-mark.h',
  'parlor-notice.h',
  'parlor-object.h',
  'parlor-plugin-file.h',
  'parlor-position.h',
  'parlor-review-step.h',
  'parlor-round.h',
  'parlor-score-part.h',
  'parlor-search.h',
  'parlor-statistics.h',
  'parlor-table.h',
  'parlor.h',
)

libparlor_sources = files(
  'parlor-client-calls.c',
  'parlor-client-families.c',
  'parlor-client-saves.c',
  'parlor-client.c',
  'parlor-enums.c',
  'parlor-error.c',
  'parlor-evaluation.c',
  'parlor-game-board.c',
  'parlor-game-calls.c',
  'parlor-game.c',
  'parlor-help-page.c',
  'parlor-mark.c',
  'parlor-notice.c',
  'parlor-object.c',
  'parlor-plugin-file.c',
  'parlor-position.c',
  'parlor-review-step.c',
  'parlor-round.c',
  'parlor-score-part.c',
  'parlor-search.c',
  'parlor-statistics.c',
  'parlor-table-getters.c',
  'parlor-table-help.c',
  'parlor-table-kind.c',
  'parlor-table-play.c',
  'parlor-table-record.c',
  'parlor-table-undo.c',
  'parlor-table.c',
)

install_headers(libparlor_headers, subdir: libparlor_include_subdir / 'parlor')

libparlor_enums = gnome.mkenums_simple(
  'parlor-enum-types',
  sources: ['parlor-enums.h', 'parlor-error.h'],
  install_header: true,
  install_dir: get_option('includedir') / libparlor_include_subdir / 'parlor',
)
