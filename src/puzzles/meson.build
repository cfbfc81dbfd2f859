puzzle_folders = [
  'coins',
  'connect4',
  'gametree',
  'graph',
  'hanoi',
  'jugs',
  'langford',
  'queens',
  'river',
  'sliding',
  'tictactoe',
]
rules_sources = []
board_sources = []
foreach folder : puzzle_folders
  subdir(folder)
endforeach

# The boards are a library of their own, so that the rules cannot include cairo.
puzzles_dep = declare_dependency(
  link_with: [
    static_library('rules', rules_sources, dependencies: [puzzle_dep]),
    static_library('boards', board_sources, dependencies: [board_dep]),
  ],
  dependencies: [board_dep],
)
