model_lib = static_library(
  'model',
  files(
    'analyst.c',
    'coach.c',
    'comparer.c',
    'errand.c',
    'history.c',
    'inspection.c',
    'job-runner.c',
    'match-narration.c',
    'measures.c',
    'narration.c',
    'opponent.c',
    'playback.c',
    'practice.c',
    'workbench.c',
  ),
  dependencies: [study_dep],
)
model_dep = declare_dependency(link_with: model_lib, dependencies: [study_dep])
