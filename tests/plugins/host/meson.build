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

test(
  'notation',
  executable('test-notation', 'test-notation.c', dependencies: host_dep),
  depends: plugins,
  env: {'PLUGINS_DIR': meson.project_build_root() / 'plugins/games'},
  protocol: 'tap',
  suite: 'plugins',
)
