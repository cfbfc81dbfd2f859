puzzles_sources = files(
  'answer.c',
  'comparison.c',
  'contest.c',
  'data-folder.c',
  'diagnosis.c',
  'document-layout.c',
  'document.c',
  'file-input.c',
  'file-output.c',
  'guarantees.c',
  'ladder.c',
  'number-row.c',
  'option.c',
  'outlook.c',
  'position.c',
  'puzzle.c',
  'query.c',
  'refusal.c',
  'registry.c',
  'reply.c',
  'report.c',
  'text-input.c',
  'text-pattern.c',
  'transcript.c',
  'translation.c',
  'value-text.c',
  'wording-and-or.c',
  'wording-constraints.c',
  'wording-games.c',
  'wording-paths.c',
)
subdir('coins')
subdir('connect4')
subdir('gametree')
subdir('graph')
subdir('hanoi')
subdir('jugs')
subdir('langford')
subdir('queens')
subdir('river')
subdir('sliding')
subdir('tictactoe')

puzzles_deps = [search_dep, gio_dep, json_dep]
puzzles_lib = static_library('puzzles', puzzles_sources, dependencies: puzzles_deps)
puzzles_dep = declare_dependency(link_with: puzzles_lib, dependencies: puzzles_deps)
