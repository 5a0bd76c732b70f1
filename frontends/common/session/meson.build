session_dep = declare_dependency(
  link_with: static_library(
    'session',
    'session-advice.c',
    'session-change.c',
    'session-coach.c',
    'session-family.c',
    'session-history.c',
    'session-notices.c',
    'session-review.c',
    'session-round.c',
  'session-seat.c',
    dependencies: wording_dep,
  ),
  include_directories: '.',
  dependencies: wording_dep,
)
