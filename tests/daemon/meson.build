daemon_fixture = static_library('fixture', 'fixture.c', 'faulty-disk.c', dependencies: lobby_dep)

daemon_test_env = environment()
foreach game : ['four-in-a-row', 'tic-tac-toe']
  daemon_test_env.append('PARLOR_PLUGIN_PATH', meson.project_build_root() / 'plugins/games' / game)
  daemon_test_env.append('SHIPPED_PLUGINS', meson.project_build_root() / 'plugins/games' / game / game + '.so')
endforeach

daemon_test_env.set('FORMAT_1_SAVES', meson.project_source_root() / 'tests/service/fixtures/saves-0.1.0.db')

foreach name : ['damage', 'house-rules', 'migration', 'ratings', 'review', 'table', 'write-faults']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', link_with: daemon_fixture, dependencies: lobby_dep),
    depends: plugins,
    env: daemon_test_env,
    protocol: 'tap',
    suite: name == 'table' ? ['daemon', 'threads'] : 'daemon',
    timeout: 600,
  )
endforeach
