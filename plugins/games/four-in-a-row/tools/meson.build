# The programs that make the book and the networks. See docs/developer/four-in-a-row.md.
four_in_a_row_tool_dep = declare_dependency(
  link_with: static_library('tool', 'tool.c', dependencies: glib_dep),
  include_directories: include_directories('.'),
)

make_book = executable(
  'make-book',
  'make-book.c',
  dependencies: [four_in_a_row_tool_dep, four_in_a_row_dep['7x6']],
)

network_tools = {}
foreach size : ['7x6', '8x7']
  network_tools += {
    size: [
      executable(
        'sample-searches-' + size,
        'sample-searches.c',
        dependencies: [four_in_a_row_tool_dep, four_in_a_row_dep[size]],
      ),
      executable(
        'fit-ordering-' + size,
        'fit-ordering.c',
        'model.c',
        c_args: cc.get_supported_arguments('-ffast-math'),
        override_options: four_in_a_row_options,
        dependencies: [four_in_a_row_tool_dep, four_in_a_row_dep[size], math_dep],
      ),
    ],
  }
endforeach
