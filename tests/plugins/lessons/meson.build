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
foreach module, games : measured_games
  foreach game : games
    benchmark(
      'lessons-' + game,
      bench_lessons,
      args: [
        meson.project_build_root() / 'plugins/games' / module / module + '.so',
        game,
        game == 'four-in-a-row' ? '500' : '30',
      ],
      depends: plugins,
      suite: 'lessons',
      timeout: 3600,
    )
  endforeach
endforeach
