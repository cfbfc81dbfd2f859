rules_sources += files(
  'lesson.c',
  'queens.c',
  'reader.c',
  'rules.c',
  'solver/bands.c',
  'solver/counter.c',
  'solver/cut.c',
  'solver/halves.c',
  'solver/join.c',
  'solver/sieve.c',
  'solver/symmetric.c',
)
board_sources += files(
  'board/art.c',
  'board/board.c',
  'board/crown.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/squares.c',
  'board/thumbnail.c',
)
