# The trainer is never installed, so it may use all that the building machine has.
gomoku_model_dep = declare_dependency(
  link_with: static_library(
    'gomoku-model',
    'fit.c',
    'model.c',
    c_args: cc.get_supported_arguments('-march=native', '-mprefer-vector-width=512', '-ffast-math'),
    override_options: gomoku_options,
    dependencies: gomoku_dep,
  ),
  dependencies: gomoku_dep,
)
gomoku_trainer = executable(
  'gomoku-trainer',
  'self-play.c',
  'trainer.c',
  dependencies: gomoku_model_dep,
)
