# The programs that make book.bin and network.bin. See docs/four-in-a-row.md.
four_in_a_row_tool_dep = declare_dependency(
  link_with: static_library('tool', 'tool.c', dependencies: glib_dep),
  include_directories: include_directories('.'),
  dependencies: four_in_a_row_dep,
)

make_book = executable('make-book', 'make-book.c', dependencies: four_in_a_row_tool_dep)

sample_searches = executable(
  'sample-searches',
  'sample-searches.c',
  dependencies: four_in_a_row_tool_dep,
)

fit_ordering = executable(
  'fit-ordering',
  'fit-ordering.c',
  'model.c',
  c_args: cc.get_supported_arguments('-ffast-math'),
  override_options: four_in_a_row_options,
  dependencies: [four_in_a_row_tool_dep, math_dep],
)
