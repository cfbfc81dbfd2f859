rules_sources += files(
  'lesson.c',
  'queens.c',
  'reader.c',
  'rules.c',
  'solver/bitmask.c',
  'solver/halves.c',
  'solver/inclusion-exclusion.c',
  'solver/join.c',
  'solver/pair-count.c',
  'solver/row-groups.c',
  'solver/symmetric.c',
  'solver/symmetry-breaking.c',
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
