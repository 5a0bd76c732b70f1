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

blank_theme = gnome.compile_resources(
  'blank-theme',
  'blank-theme.gresource.xml',
  c_name: 'blank_theme',
  extra_args: '--manual-register',
)

executable(
  'parlor-app',
  'app-application.c',
  'app-ask.c',
  'app-change.c',
  'app-coach.c',
  'app-narrator.c',
  'app-news.c',
  'app-pages.c',
  'app-preferences.c',
  'app-repeats.c',
  'app-seat.c',
  'app-service.c',
  'app-settings.c',
  'app-sound.c',
  'app-speech.c',
  'app-widgets.c',
  'app-window.c',
  'main.c',
  'board/app-advice.c',
  'board/app-board-keys.c',
  'board/app-board-view.c',
  'board/app-board.c',
  'board/app-lettering.c',
  'board/app-playback.c',
  'board/app-spots.c',
  'pages/app-games-page.c',
  'pages/app-help-page.c',
  'pages/app-record-page.c',
  'pages/app-review-page.c',
  'pages/app-review.c',
  'pages/app-table-page.c',
  'parts/app-banner.c',
  'parts/app-game-tile.c',
  'parts/app-help-section.c',
  'parts/app-level-bar.c',
  'parts/app-level-tab.c',
  'parts/app-move-list.c',
  'parts/app-page-header.c',
  'parts/app-piece.c',
  'parts/app-player-card.c',
  'parts/app-score-chart.c',
  'parts/app-stage.c',
  'parts/app-status.c',
  'parts/app-value-graph.c',
  app_resources,
  blank_theme,
  c_args: [
    '-DG_LOG_DOMAIN="parlor-app"',
    '-DAPP_ID="@0@"'.format(app_id),
    '-DAPP_PATH="/@0@"'.format(app_id.replace('.', '/')),
    '-DSCHEMADIR="@0@"'.format(datadir / 'glib-2.0' / 'schemas'),
    '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
    '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  ],
  include_directories: [config_inc, include_directories('board', 'pages', 'parts')],
  dependencies: [adwaita_dep, gsound_dep, painter_dep, wording_dep],
  install: true,
  install_rpath: install_rpath,
)
