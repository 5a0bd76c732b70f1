adwaita_dep = dependency('libadwaita-1', version: '>= 1.2', required: get_option('app'))
gsound_dep = dependency('gsound', required: get_option('app'))

have_app = adwaita_dep.found() and gsound_dep.found() and painter_dep.found()
if not have_app
  subdir_done()
endif

app_id = 'org.parlor.Parlor'

app_resources = gnome.compile_resources(
  'app-resources',
  'app.gresource.xml',
  source_dir: ['.', meson.project_source_root() / 'data' / 'app' / 'icons'],
)

executable(
  'parlor-app',
  'app-application.c',
  'main.c',
  'board/app-board-keys.c',
  'board/app-board-pointer.c',
  'board/app-board-typing.c',
  'board/app-board-view.c',
  'board/app-board.c',
  'board/app-lettering.c',
  'board/app-playback.c',
  'board/app-spots.c',
  'model/app-news.c',
  'model/app-service.c',
  'pages/games/app-game-tile.c',
  'pages/games/app-games-page.c',
  'pages/help/app-help-page.c',
  'pages/help/app-help-section.c',
  'pages/progress/app-progress-page.c',
  'pages/progress/app-trend.c',
  'pages/record/app-record-page.c',
  'pages/record/app-score-chart.c',
  'pages/review/app-review-page.c',
  'pages/review/app-summary.c',
  'pages/review/app-value-graph.c',
  'pages/table/app-choices.c',
  'pages/table/app-game-title.c',
  'pages/table/app-names.c',
  'pages/table/app-narrator.c',
  'pages/table/app-status.c',
  'pages/table/app-table-page.c',
  'toolkit/app-ask.c',
  'toolkit/app-flow-box.c',
  'toolkit/app-keys.c',
  'toolkit/app-repeats.c',
  'toolkit/app-settings.c',
  'toolkit/app-shorthands.c',
  'toolkit/app-sound.c',
  'toolkit/app-speech.c',
  'widgets/app-button.c',
  'widgets/app-level-bar.c',
  'widgets/app-level-tab.c',
  'widgets/app-move-list.c',
  'widgets/app-page-header.c',
  'widgets/app-piece.c',
  'widgets/app-player-card.c',
  'widgets/app-stage.c',
  'window/app-banner.c',
  'window/app-page-stack.c',
  'window/app-preferences.c',
  'window/app-shortcuts.c',
  'window/app-toast.c',
  'window/app-transfer.c',
  'window/app-window.c',
  app_resources,
  c_args: [
    '-DG_LOG_DOMAIN="parlor-app"',
    '-DAPP_ID="@0@"'.format(app_id),
    '-DAPP_PATH="/@0@"'.format(app_id.replace('.', '/')),
    '-DSCHEMADIR="@0@"'.format(datadir / 'glib-2.0' / 'schemas'),
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
  dependencies: [adwaita_dep, gsound_dep, painter_dep, session_dep],
  install: true,
  install_rpath: install_rpath,
)
