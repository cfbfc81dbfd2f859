puzzles_sources += files(
  'lesson.c',
  'reader.c',
  'rules.c',
  'tictactoe.c',
)
