wording_dep = declare_dependency(
  link_with: static_library(
    'wording',
    'wording-board.c',
    'wording-coach.c',
    'wording-friend.c',
    'wording-players.c',
    'wording-progress.c',
    'wording-puzzle.c',
    'wording-table.c',
    'wording-titles.c',
    'wording-trouble.c',
    dependencies: notation_dep,
  ),
  include_directories: '.',
  dependencies: notation_dep,
)
