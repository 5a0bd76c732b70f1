general_search_lib = static_library(
  'general-search',
  'general-search.c',
  'lines.c',
  'mcts.c',
  'planner.c',
  'prover.c',
  'trial.c',
  dependencies: [kit_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)

general_search_dep = declare_dependency(
  link_with: general_search_lib,
  include_directories: include_directories('.'),
  dependencies: [kit_dep, math_dep],
)
