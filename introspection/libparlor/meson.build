libparlor_api_version = '1.0'
libparlor_include_subdir = 'parlor-' + libparlor_api_version

subdir('parlor')

# The names and types of every member come from the interface XML.
gdbus_codegen = find_program('gdbus-codegen')
interface_info = []
foreach output, part : {'interfaces.h': 'header', 'interfaces.c': 'body'}
  interface_info += custom_target(
    output,
    input: [interface_xml, link_interface_xml],
    output: output,
    command: [
      gdbus_codegen,
      '--interface-info-' + part,
      '--interface-prefix=org.parlor.Games1.',
      '--c-namespace=Bus',
      ['--annotate', 'org.parlor.Link1', 'org.gtk.GDBus.C.Name', 'Link'],
      '--output=@OUTPUT@',
      '@INPUT@',
    ],
  )
endforeach

libparlor_inc = include_directories('.')
libparlor_map = meson.current_source_dir() / 'libparlor.map'

libparlor = shared_library(
  'parlor',
  libparlor_sources,
  libparlor_enums,
  interface_info,
  'private/call.c',
  'private/description.c',
  'private/inbox.c',
  'private/link.c',
  'private/variants.c',
  'private/watchdog.c',
  c_args: ['-DPARLOR_COMPILATION', '-DG_LOG_DOMAIN="Parlor"'],
  include_directories: [libparlor_inc, include_directories('parlor'), bus_names_inc],
  dependencies: gio_dep,
  link_args: '-Wl,--version-script=' + libparlor_map,
  link_depends: libparlor_map,
  version: '1.1.0',
  install: true,
)

libparlor_dep = declare_dependency(
  link_with: libparlor,
  sources: libparlor_enums[1],
  include_directories: libparlor_inc,
  dependencies: gio_dep,
)

pkgconfig.generate(
  libparlor,
  name: 'libparlor',
  filebase: 'parlor',
  description: 'The client library of the Parlor board-game service',
  subdirs: libparlor_include_subdir,
  requires: gio_dep,
)

gir_scanner = find_program('g-ir-scanner', required: get_option('introspection'))
gir_dep = dependency('gobject-introspection-1.0', required: get_option('introspection'))
if gir_scanner.found() and gir_dep.found()
  libparlor_gir = gnome.generate_gir(
    libparlor,
    sources: [libparlor_headers, libparlor_sources, libparlor_enums],
    namespace: 'Parlor',
    nsversion: libparlor_api_version,
    identifier_prefix: 'Parlor',
    symbol_prefix: 'parlor',
    header: 'parlor/parlor.h',
    export_packages: 'parlor',
    includes: 'Gio-2.0',
    extra_args: ['-DPARLOR_COMPILATION', '--warn-all', '--quiet'],
    fatal_warnings: get_option('werror'),
    install: true,
  )
endif

devenv.prepend('GI_TYPELIB_PATH', meson.current_build_dir())
devenv.prepend('LD_LIBRARY_PATH', meson.current_build_dir())
