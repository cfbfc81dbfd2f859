puzzles_sources += files(
  'reader.c',
  'rules.c',
  'tictactoe.c',
)
