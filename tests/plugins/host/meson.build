test(
  'engine',
  executable('test-engine', 'test-engine.c', dependencies: host_dep),
  protocol: 'tap',
  suite: 'plugins',
)

test(
  'game',
  executable('test-game', 'test-game.c', dependencies: host_dep),
  protocol: 'tap',
  suite: 'plugins',
)

foreach name : ['notation', 'wire']
  test(
    name,
    executable('test-' + name, 'test-' + name + '.c', dependencies: host_dep),
    depends: plugins,
    env: {'PLUGINS_DIR': meson.project_build_root() / 'plugins/games'},
    protocol: 'tap',
    suite: 'plugins',
  )
endforeach
