daemon_args = ['-DG_LOG_DOMAIN="parlord"', '-DG_LOG_USE_STRUCTURED']
sqlite_dep = dependency('sqlite3', version: '>= 3.36')
libsystemd_dep = dependency('libsystemd', version: '>= 252')

rating_dep = declare_dependency(
  link_with: static_library('rating', 'rating/glicko.c', 'rating/rating.c', dependencies: math_dep),
  include_directories: [include_directories('.'), bus_names_inc],
  dependencies: math_dep,
)

# Everything below the bus, so that it can be tested without one.
lobby_sources = files(
  'catalog/catalog.c',
  'catalog/folder-watch.c',
  'catalog/name-cache.c',
  'catalog/plugin-notices.c',
  'learning/progress.c',
  'learning/recent-rounds.c',
  'learning/reviewer.c',
  'lobby.c',
  'names.c',
  'refusal.c',
  'remote/friendship.c',
  'remote/match.c',
  'round.c',
  'search.c',
  'store/backup.c',
  'store/database.c',
  'store/formats.c',
  'store/held-file.c',
  'store/learning.c',
  'store/migration.c',
  'store/page-scan.c',
  'store/query.c',
  'store/salvage.c',
  'store/saves.c',
  'store/stamp.c',
  'store/store-connection.c',
  'store/store-watch.c',
  'store/store.c',
  'table/attempt.c',
  'table/dealer.c',
  'table/record.c',
  'table/rivalry.c',
  'table/table-kind.c',
  'table/table-load.c',
  'table/table-puzzle.c',
  'table/table-remote.c',
  'table/table-save.c',
  'table/table-state.c',
  'table/table.c',
  'words.c',
)

lobby_dep = declare_dependency(
  link_with: static_library(
    'lobby',
    lobby_sources,
    c_args: daemon_args,
    dependencies: [host_dep, rating_dep, sqlite_dep],
  ),
  include_directories: include_directories('.'),
  dependencies: [host_dep, rating_dep, sqlite_dep],
)

shipped_plugins = []
foreach plugin : plugins
  shipped_plugins += 'PLUGINDIR "/@0@.so"'.format(plugin.name())
endforeach

parlord = executable(
  'parlord',
  'bus/arguments.c',
  'bus/bus-source.c',
  'bus/callers.c',
  'bus/courier.c',
  'bus/game-object.c',
  'bus/gate.c',
  'bus/link-keeper.c',
  'bus/manager-object.c',
  'bus/object-tree.c',
  'bus/object.c',
  'bus/reply.c',
  'bus/review-wait.c',
  'bus/search-queue.c',
  'bus/service.c',
  'bus/table-object.c',
  'describe/describe-advice.c',
  'describe/describe-friend.c',
  'describe/describe-game.c',
  'describe/describe-learning.c',
  'describe/describe-names.c',
  'describe/describe-plugins.c',
  'describe/describe-round.c',
  'describe/describe-table.c',
  'describe/fields.c',
  'main.c',
  c_args: [daemon_args, '-DSHIPPED_PLUGINS=' + ', '.join(shipped_plugins)],
  dependencies: [lobby_dep, libsystemd_dep],
  install: true,
  install_dir: libexecdir,
)

subdir('link')
