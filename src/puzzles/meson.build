puzzles_sources = files(
  'answer.c',
  'diagnosis.c',
  'position.c',
  'puzzle.c',
  'query.c',
  'registry.c',
  'report.c',
  'text-input.c',
  'transcript.c',
  'translation.c',
)
subdir('sliding')

puzzles_lib = static_library('puzzles', puzzles_sources, dependencies: [search_dep, gio_dep])
puzzles_dep = declare_dependency(link_with: puzzles_lib, dependencies: [search_dep, gio_dep])
