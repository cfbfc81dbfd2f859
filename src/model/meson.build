model_lib = static_library(
  'model',
  files('coach.c', 'errand.c', 'history.c', 'job-runner.c', 'narration.c', 'playback.c', 'workbench.c'),
  dependencies: [puzzles_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [puzzles_dep])
