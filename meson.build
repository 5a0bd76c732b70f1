project(
  'parlor',
  'c',
  version: '0.2.0',
  license: 'LGPL-2.1-or-later',
  meson_version: '>= 1.0',
  default_options: ['c_std=gnu17', 'warning_level=2', 'buildtype=debugoptimized'],
)

fs = import('fs')
gnome = import('gnome')
i18n = import('i18n')
pkgconfig = import('pkgconfig')
cc = meson.get_compiler('c')

prefix = get_option('prefix')
bindir = prefix / get_option('bindir')
datadir = prefix / get_option('datadir')
libdir = prefix / get_option('libdir')
libexecdir = prefix / get_option('libexecdir')
localedir = prefix / get_option('localedir')
plugindir = libdir / 'parlor' / 'plugins'

# The loader searches /usr by itself; under any other prefix, programs must be told where libparlor is.
install_rpath = prefix == '/usr' ? '' : libdir

glib_dep = dependency('glib-2.0', version: '>= 2.74')
gio_dep = dependency('gio-2.0', version: '>= 2.74')
gmodule_dep = dependency('gmodule-no-export-2.0', version: '>= 2.74')
threads_dep = dependency('threads')
math_dep = cc.find_library('m', required: false)

config = configuration_data()
config.set_quoted('PACKAGE_VERSION', meson.project_version())
config.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config.set_quoted('BINDIR', bindir)
config.set_quoted('LOCALEDIR', localedir)
config.set_quoted('PLUGINDIR', plugindir)
config.set_quoted('PKGDATADIR', datadir / 'parlor')
configure_file(output: 'config.h', configuration: config)

add_project_arguments(
  '-include', 'config.h',
  '-D_GNU_SOURCE',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  cc.get_supported_arguments(
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wpointer-arith',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Callbacks take what their caller passes, and tables of structs leave the rest zero.
    '-Wno-unused-parameter',
    '-Wno-missing-field-initializers',
  ),
  language: 'c',
)

# Some 32-bit processors, such as armel's, have 64-bit atomics only in a library.
wide_atomics = '''
  #include <stdatomic.h>
  _Atomic unsigned long long word;
  int main (void) { return atomic_fetch_add (&word, 1) != 0; }
'''
if not cc.links(wide_atomics, name: '64-bit atomics')
  add_project_dependencies(cc.find_library('atomic'), language: 'c')
endif

# Each folder adds what `meson devenv` needs to run it from the build directory.
devenv = environment()

subdir('plugins')
subdir('introspection')
subdir('daemon')
subdir('frontends')
subdir('data')
subdir('docs')
subdir('po')
if get_option('tests')
  subdir('tests')
endif

meson.add_devenv(devenv)
