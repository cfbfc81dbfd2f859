# The registry: each puzzle's id, group and folder, in the order of the tabs, with each group
# together. The folder defines ID_puzzle and ID_board, and holds the icon board/ID.svg. Its tests are
# in tests/puzzles/FOLDER.
registry = [
  ['sliding', 'PATHS', 'sliding'],
  ['hanoi', 'PATHS', 'hanoi'],
  ['graph', 'PATHS', 'graph'],
  ['maze', 'PATHS', 'maze'],
  ['jugs', 'PATHS', 'jugs'],
  ['missionaries', 'RIVERS', 'river'],
  ['couples', 'RIVERS', 'river'],
  ['farmer', 'RIVERS', 'river'],
  ['queens', 'CONSTRAINTS', 'queens'],
  ['langford', 'CONSTRAINTS', 'langford'],
  ['gametree', 'GAMES', 'gametree'],
  ['coins', 'GAMES', 'coins'],
  ['tictactoe', 'GAMES', 'tictactoe'],
  ['connect4', 'GAMES', 'connect4'],
  ['shogi', 'GAMES', 'shogi'],
]

rules_libs = {}
all_rules = []
board_sources = []
puzzle_folders = []
puzzle_icons = []
entries = []
foreach entry : registry
  entries += 'X(@0@, @1@)'.format(entry[0], entry[1])
  puzzle_icons += '<file alias="edagari-@0@-symbolic.svg">@1@/board/@0@.svg</file>'.format(
    entry[0],
    entry[2],
  )
  if entry[2] not in puzzle_folders
    puzzle_folders += entry[2]
    rules_sources = []
    subdir(entry[2])
    rules_libs += {entry[2]: static_library(entry[2], rules_sources, dependencies: [puzzle_dep])}
    all_rules += rules_libs[entry[2]]
  endif
endforeach
configure_file(output: 'registered.h', configuration: {'REGISTERED_PUZZLES(X)': ' '.join(entries)})

# The boards are a library of their own, so that the rules cannot include cairo.
puzzles_dep = declare_dependency(
  link_with: [all_rules, static_library('boards', board_sources, dependencies: [board_dep])],
  dependencies: [board_dep],
)
