move_list_dep = declare_dependency(
  link_with: static_library(
    'readers',
    notation_reader_sources,
    'notations.c',
    include_directories: notation_inc,
    dependencies: gio_dep,
  ),
  include_directories: notation_inc,
  dependencies: gio_dep,
)

foreach name : ['move-list', 'record']
  test(
    'cli-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: move_list_dep),
    protocol: 'tap',
  )
endforeach

foreach name, source : {'clock': cli_clock_source, 'repeat': cli_repeat_source}
  test(
    'cli-' + name,
    executable(
      'test-' + name,
      'test-' + name + '.c',
      source,
      include_directories: cli_inc,
      dependencies: glib_dep,
    ),
    protocol: 'tap',
  )
endforeach

shared_module('meadow', 'meadow.c', name_prefix: '', include_directories: '../../plugins/kit')

if can_fuzz
  test(
    'fuzz-record',
    executable('fuzz-record', 'fuzz-record.c', dependencies: [move_list_dep, fuzzer_dep]),
    args: [
      fuzz_args,
      '-runs=20000',
      '-max_len=200',
      '-dict=' + meson.current_source_dir() / 'record.dict',
    ],
    suite: 'fuzz',
    timeout: 600,
  )
endif
