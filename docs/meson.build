gi_docgen = find_program('gi-docgen', required: get_option('reference'))
if not (gi_docgen.found() and is_variable('libparlor_gir'))
  subdir_done()
endif

custom_target(
  'libparlor-reference',
  input: [
    configure_file(
      input: 'reference/libparlor.toml.in',
      output: '@BASENAME@',
      configuration: {'version': meson.project_version()},
    ),
    libparlor_gir[0],
  ],
  output: 'libparlor-' + libparlor_api_version,
  command: [
    gi_docgen,
    'generate',
    '--quiet',
    get_option('werror') ? '--fatal-warnings' : [],
    '--config=@INPUT0@',
    '--output-dir=@OUTPUT@',
    '--no-namespace-dir',
    '@INPUT1@',
  ],
  install: true,
  install_dir: datadir / 'doc',
)
