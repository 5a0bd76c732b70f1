# The program that makes, rates and proves the collections. See docs/developer/puzzle-collections.md.
puzzle_tools_dep = declare_dependency(
  link_with: static_library('puzzle-tools', 'finder.c', 'proof.c', 'workshop.c', dependencies: host_dep),
  include_directories: include_directories('.'),
  dependencies: host_dep,
)

puzzle_tool = executable('puzzle-tool', 'main.c', 'survey.c', dependencies: puzzle_tools_dep)
