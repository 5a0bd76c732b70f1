move_list_dep = declare_dependency(
  sources: [notation_reader_sources, 'notations.c'],
  include_directories: notation_inc,
  dependencies: gio_dep,
)

test(
  'cli-move-list',
  executable('test-move-list', 'test-move-list.c', dependencies: move_list_dep),
  protocol: 'tap',
)

test(
  'cli-repeat',
  executable(
    'test-repeat',
    'test-repeat.c',
    cli_repeat_source,
    include_directories: cli_inc,
    dependencies: glib_dep,
  ),
  protocol: 'tap',
)

shared_module('meadow', 'meadow.c', name_prefix: '', include_directories: '../../plugins/kit')

if can_fuzz
  test(
    'fuzz-move-list',
    executable('fuzz-move-list', 'fuzz-move-list.c', dependencies: [move_list_dep, fuzzer_dep]),
    args: [fuzz_args, '-max_len=200', '-dict=' + meson.current_source_dir() / 'move-list.dict'],
    suite: 'fuzz',
    timeout: 600,
  )
endif
