# The guide's example is built for the tests, and never installed.
example_plugin = shared_module(
  'tic-tac-toe-4x3',
  'tic-tac-toe-4x3.c',
  name_prefix: '',
  gnu_symbol_visibility: 'hidden',
  dependencies: plugin_dep,
)
