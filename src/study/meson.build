study_lib = static_library(
  'study',
  files(
    'agenda.c',
    'atlas-lanes.c',
    'atlas-solutions.c',
    'atlas-trail.c',
    'atlas-words.c',
    'atlas.c',
    'commentary.c',
    'layer-counts.c',
    'layer-notes.c',
    'question.c',
    'recording.c',
    'roster.c',
    'survey.c',
    'tally.c',
    'walks.c',
  ),
  dependencies: [puzzles_dep],
)
study_dep = declare_dependency(link_with: study_lib, dependencies: [puzzles_dep])
