# Service files that name the programs in the build directory, so that a bus started under
# `meson devenv` runs those. The bus looks for them in dbus-1/services of each data folder.

root = meson.project_build_root()

uninstalled_services = {
  'service/org.parlor.Games1': {'libexecdir': root / 'daemon', 'systemd_service': ''},
}
if have_app
  uninstalled_services += {'app/org.parlor.Parlor': {'bindir': root / 'frontends' / 'app'}}
endif
if have_link
  uninstalled_services += {
    'link/org.parlor.Link1': {'libexecdir': root / 'daemon' / 'link', 'systemd_service': ''},
  }
endif
if build_search
  uninstalled_services += {'search/org.parlor.Search': {'libexecdir': root / 'frontends' / 'search'}}
endif

foreach service, paths : uninstalled_services
  configure_file(
    input: meson.project_source_root() / 'data' / service + '.service.in',
    output: '@BASENAME@',
    configuration: paths,
  )
endforeach

devenv.prepend('PATH', root / 'daemon')
devenv.prepend('XDG_DATA_DIRS', root / 'data' / 'devenv')
# Where the variable was unset, these were implied.
devenv.append('XDG_DATA_DIRS', '/usr/local/share', '/usr/share')
