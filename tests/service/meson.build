foreach module, game : {'puppet': ['puppet', 'Puppet'], 'impostor': ['tic-tac-toe', 'Impostor']}
  shared_module(
    module,
    'puppet.c',
    c_args: ['-DPUPPET_ID="@0@"'.format(game[0]), '-DPUPPET_NAME="@0@"'.format(game[1])],
    name_prefix: '',
    dependencies: [plugin_dep, glib_dep],
  )
endforeach

plugin_paths = []
foreach plugin : plugins
  plugin_paths += plugin.full_path()
endforeach

if can_fuzz
  test(
    'fuzz-notation',
    executable('fuzz-notation', 'fuzz-notation.c', dependencies: [host_dep, fuzzer_dep]),
    args: [fuzz_args, '-max_len=512', '-dict=' + meson.current_source_dir() / 'notation.dict'],
    env: {'FUZZED_PLUGINS': ':'.join(plugin_paths)},
    depends: plugins,
    suite: 'fuzz',
    timeout: 600,
  )
endif

floor_deps = [dependency('libsystemd'), dependency('sqlite3')]
benchmark_programs = [
  executable('floor-service', 'floor-service.c', dependencies: floor_deps),
  executable(
    'floor-service-glib',
    'floor-service.c',
    dependencies: [floor_deps, glib_dep],
    override_options: ['b_asneeded=false'],
    link_args: '-Wl,--no-as-needed',
  ),
  executable('flooder', 'flooder.c', dependencies: floor_deps),
  executable('stopwatch', 'stopwatch.c', dependencies: [floor_deps, glib_dep]),
]

foreach name : ['move', 'activation', 'hosted', 'idle', 'flood', 'history', 'puzzles']
  benchmark(
    'service-' + name,
    find_program('benchmark.py'),
    args: [name, meson.project_build_root()],
    env: {'PYTHONPATH': meson.project_source_root() / 'tests'},
    depends: benchmark_programs,
    suite: 'service',
    timeout: 300,
  )
endforeach
