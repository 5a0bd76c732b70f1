if not build_search
  subdir_done()
endif

configure_file(
  input: 'org.parlor.Search.service.in',
  output: '@BASENAME@',
  configuration: {'libexecdir': libexecdir},
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data(
  'org.parlor.Parlor.search-provider.ini',
  install_dir: datadir / 'gnome-shell' / 'search-providers',
)

i18n.merge_file(
  input: 'org.parlor.Search.desktop.in',
  output: '@BASENAME@',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'krunner' / 'dbusplugins',
)

install_man('parlor-search.8')
