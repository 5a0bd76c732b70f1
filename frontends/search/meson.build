build_search = get_option('search').require(
  cairo_dep.found(),
  error_message: 'the search provider draws its icons with cairo',
).allowed()
if not build_search
  subdir_done()
endif

# The reader of queries needs GLib alone, so its tests and its fuzzer build it in.
search_query_dep = declare_dependency(
  sources: files('fold.c', 'names.c', 'query.c', '../common/notation/notation.c'),
  include_directories: ['.', notation_inc],
  dependencies: glib_dep,
)

search_protocols = []
foreach output, part : {'protocols.h': 'header', 'protocols.c': 'body'}
  search_protocols += custom_target(
    output,
    input: 'protocols.xml',
    output: output,
    command: [
      gdbus_codegen,
      '--interface-info-' + part,
      '--c-namespace=Protocol',
      '--output=@OUTPUT@',
      '@INPUT@',
    ],
  )
endforeach

search_provider = executable(
  'parlor-search',
  'export.c',
  'finder.c',
  'friend-news.c',
  'icon.c',
  'idle.c',
  'krunner-provider.c',
  'launcher.c',
  'main.c',
  'matcher.c',
  'name-sources.c',
  'notifier.c',
  'provider.c',
  'row.c',
  'shell-provider.c',
  search_protocols,
  include_directories: bus_names_inc,
  dependencies: [painter_dep, search_query_dep, session_dep],
  install: true,
  install_dir: libexecdir,
  install_rpath: install_rpath,
)
