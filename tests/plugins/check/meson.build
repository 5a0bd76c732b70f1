# Every game gets the laws by existing.
foreach plugin : plugins + example_plugin
  test(
    'laws-' + plugin.name(),
    plugin_check,
    # A random round of gomoku has over a hundred moves.
    args: [plugin.name() == 'gomoku' ? '--rounds=20' : '--rounds=100', plugin],
    suite: 'plugins',
    timeout: 600,
  )
endforeach

# test_checker.py loads these.
shared_module('no-entry-point', 'no-entry-point.c', name_prefix: '')
shared_module('broken', 'broken.c', name_prefix: '', dependencies: [plugin_dep, gmodule_dep])
