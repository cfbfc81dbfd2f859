puzzles_sources += files(
  'bitboard.c',
  'connect4.c',
  'guess.c',
  'lesson.c',
  'memo.c',
  'picture.c',
  'prover.c',
  'reader.c',
  'rules.c',
  'shuffle.c',
  'solver.c',
  'survey.c',
)
