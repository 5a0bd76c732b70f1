survey_dep = declare_dependency(
  link_with: static_library('survey', 'grid.c', 'referee.c', 'survey.c', dependencies: host_dep),
  dependencies: host_dep,
)

test(
  'lessons',
  executable('test-lessons', 'test-lessons.c', dependencies: survey_dep),
  depends: plugins,
  env: {'PLUGINS_DIR': meson.project_build_root() / 'plugins/games'},
  protocol: 'tap',
  suite: 'plugins',
  timeout: 600,
)

bench_lessons = executable('bench-lessons', 'bench-lessons.c', dependencies: survey_dep)
foreach module, games : {
  'four-in-a-row': ['', '-5x4', '-6x5', '-8x7', '+rules'],
  'tic-tac-toe': ['', '-4x4', '-5x5', '-5x5+rules'],
  'ultimate': [''],
  'qubic': [''],
}
  foreach suffix : games
    benchmark(
      'lessons-' + module + suffix,
      bench_lessons,
      args: [
        meson.project_build_root() / 'plugins/games' / module / module + '.so',
        module + suffix,
        module + suffix == 'four-in-a-row' ? '500' : '30',
      ],
      depends: plugins,
      suite: 'lessons',
      timeout: 3600,
    )
  endforeach
endforeach
