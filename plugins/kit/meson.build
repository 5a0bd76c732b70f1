# The public header is included by its name alone, as outside plugins do, and the rest as "kit/NAME.h".
plugin_dep = declare_dependency(include_directories: include_directories('.', '..'))

install_headers('parlor-plugin.h', subdir: 'parlor-plugin')
pkgconfig.generate(
  name: 'parlor-plugin',
  description: 'The interface for Parlor game plugins',
  subdirs: 'parlor-plugin',
  variables: {'plugindir': '${libdir}' / 'parlor' / 'plugins'},
)

kit_deps = [plugin_dep, glib_dep]
kit_dep = declare_dependency(
  link_with: static_library(
    'kit',
    'bounds-table.c',
    'budget.c',
    'mapping.c',
    dependencies: kit_deps,
    gnu_symbol_visibility: 'hidden',
  ),
  dependencies: kit_deps,
)

# The flags for each set of instructions in processor.h.
instruction_sets = {'portable': []}
if host_machine.cpu_family() == 'x86_64'
  avx2_args = ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']
  avx512_args = [avx2_args, '-mavx512bw', '-mavx512dq', '-mavx512vl']
  instruction_sets += {
    'avx2': avx2_args,
    'avx512': avx512_args,
    'avx512_vnni': [avx512_args, '-mavx512vbmi2', '-mavx512vnni', '-mavx512vpopcntdq'],
  }
endif

subdir('general')
