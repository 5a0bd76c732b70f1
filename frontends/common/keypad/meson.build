keypad_dep = declare_dependency(
  link_with: static_library('keypad', 'keypad.c', dependencies: libparlor_dep),
  include_directories: include_directories('.'),
  dependencies: libparlor_dep,
)
