study_lib = static_library(
  'study',
  files(
    'atlas-lanes.c',
    'atlas-solutions.c',
    'atlas-trail.c',
    'atlas-words.c',
    'atlas.c',
    'commentary.c',
    'recording.c',
    'survey.c',
  ),
  dependencies: [puzzles_dep],
)
study_dep = declare_dependency(link_with: study_lib, dependencies: [puzzles_dep])
