general_search_lib = static_library(
  'general-search',
  'effort.c',
  'general-search.c',
  'prover.c',
  'sampler.c',
  dependencies: [plugin_dep, glib_dep, math_dep],
  gnu_symbol_visibility: 'hidden',
)

general_search_dep = declare_dependency(
  link_with: general_search_lib,
  include_directories: include_directories('.'),
  dependencies: [plugin_dep, glib_dep, math_dep],
)
