foreach name : ['collections', 'judge', 'harvest']
  test(
    'puzzle-' + name,
    executable('test-puzzle-' + name, 'test-' + name + '.c', dependencies: puzzle_tools_dep),
    depends: plugins,
    env: {'PLUGINS_DIR': meson.project_build_root() / 'plugins/games'},
    protocol: 'tap',
    suite: 'plugins',
    timeout: 300,
  )
endforeach
