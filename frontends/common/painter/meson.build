# The app and the search provider draw boards; without either, nothing needs cairo.
cairo_dep = dependency('', required: false)
if get_option('app').allowed() or get_option('search').allowed()
  cairo_dep = dependency(
    'cairo',
    required: get_option('app').enabled() or get_option('search').enabled(),
  )
endif

painter_dep = cairo_dep
if cairo_dep.found()
  painter_dependencies = [cairo_dep, notation_dep, math_dep]
  painter_dep = declare_dependency(
    link_with: static_library(
      'painter',
      'painter.c',
      'painter-cells.c',
      'painter-flat.c',
      'painter-geometry.c',
      'painter-marks.c',
      'painter-outcome.c',
      'painter-palette.c',
      'painter-piece.c',
      'painter-scene.c',
      'painter-shapes.c',
      'painter-stones.c',
      'painter-upright.c',
      'painter-wood.c',
      dependencies: painter_dependencies,
    ),
    include_directories: '.',
    dependencies: painter_dependencies,
  )
endif
