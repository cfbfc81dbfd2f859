study_lib = static_library(
  'study',
  files(
    'agenda.c',
    'commentary.c',
    'question.c',
    'recording.c',
    'survey.c',
  ),
  dependencies: [puzzles_dep],
)
study_dep = declare_dependency(link_with: study_lib, dependencies: [puzzles_dep])
