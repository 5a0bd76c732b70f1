if not build_search
  subdir_done()
endif

search_sample_dep = declare_dependency(sources: 'sample-names.c', dependencies: search_query_dep)

test(
  'search-query',
  executable('test-query', 'test-query.c', dependencies: search_sample_dep),
  protocol: 'tap',
)

if can_fuzz
  test(
    'fuzz-search-query',
    executable('fuzz-query', 'fuzz-query.c', dependencies: [search_sample_dep, fuzzer_dep]),
    args: [fuzz_args, '-max_len=300', '-dict=' + meson.current_source_dir() / 'query.dict'],
    suite: 'fuzz',
    timeout: 600,
  )
else
  # It is compiled all the same, for the warnings and for clang-tidy.
  static_library('fuzz-query', 'fuzz-query.c', dependencies: search_sample_dep)
endif

benchmark(
  'search',
  find_program('/usr/bin/python3'),
  args: [
    files('bench_search.py'),
    meson.project_build_root(),
    executable('bench-search', 'bench-search.c', dependencies: gio_dep),
  ],
  env: {'PYTHONPATH': meson.project_source_root() / 'tests'},
  timeout: 600,
)
