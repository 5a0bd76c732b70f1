plugin_check = executable(
  'parlor-plugin-check',
  'check.c',
  'laws-puzzles.c',
  'laws-rules.c',
  'laws-search.c',
  'laws-texts.c',
  'main.c',
  'runner.c',
  'searcher.c',
  dependencies: host_dep,
  install: true,
)

install_man('parlor-plugin-check.1')
