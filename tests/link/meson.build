link_tests = {'match': lobby_dep, 'invitation': link_readers_dep}
foreach name, dependency : link_tests
  test(
    'link-' + name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: dependency),
    args: '--seed=R02S00000000000000000000000000000001',
    protocol: 'tap',
    suite: 'link',
  )
endforeach

if can_fuzz
  test(
    'fuzz-link',
    executable('fuzz-link', 'fuzz-link.c', dependencies: [link_readers_dep, lobby_dep, fuzzer_dep]),
    args: [fuzz_args, '-max_len=256'],
    suite: 'fuzz',
    timeout: 600,
  )
endif

if have_link
  benchmark(
    'link-move',
    find_program('benchmark.py'),
    args: meson.project_build_root(),
    env: {'PYTHONPATH': meson.project_source_root() / 'tests'},
    suite: 'link',
    timeout: 300,
  )
endif
