if not have_app
  subdir_done()
endif

app_desktop_entry = i18n.merge_file(
  input: configure_file(
    input: app_id + '.desktop.in.in',
    output: app_id + '.desktop.in',
    configuration: {'bindir': bindir},
  ),
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)

app_metainfo = i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)

configure_file(
  input: app_id + '.service.in',
  output: app_id + '.service',
  configuration: {'bindir': bindir},
  install_dir: datadir / 'dbus-1' / 'services',
)

install_data('icons/48x48' / app_id + '.png', install_dir: datadir / 'icons/hicolor/48x48/apps')
install_data('icons' / app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(
  'icons' / app_id + '-symbolic.svg',
  install_dir: datadir / 'icons/hicolor/symbolic/apps',
)

# An icon cache counts until the theme's folder is newer. Writing a new cache would fail on another
# program's ill-named icon, and would hide the icons that others add later.
meson.add_install_script('sh', '-c', 'touch "${DESTDIR-}$0"', datadir / 'icons' / 'hicolor')

# The desktop finds who opens a parlor: link through a cache. A package's trigger writes its own.
meson.add_install_script(
  'sh',
  '-c',
  '[ -n "${DESTDIR-}" ] || ! command -v update-desktop-database >/dev/null ||' +
  ' update-desktop-database --quiet "$0"',
  datadir / 'applications',
)

install_man('parlor-app.6')

install_data(app_id + '.gschema.xml', install_dir: datadir / 'glib-2.0' / 'schemas')
gnome.compile_schemas(build_by_default: true, depend_files: app_id + '.gschema.xml')
gnome.post_install(glib_compile_schemas: true)

custom_target(
  'sounds',
  output: ['drop.wav', 'stroke.wav', 'refuse.wav', 'win.wav', 'loss.wav', 'draw.wav'],
  command: [find_program('make_sounds.py'), '@OUTPUT@'],
  install: true,
  install_dir: datadir / 'parlor' / 'sounds',
)
devenv.set('PARLOR_SOUND_DIR', meson.current_build_dir())
