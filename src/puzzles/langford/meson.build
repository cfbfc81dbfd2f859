rules_sources += files(
  'langford.c',
  'lesson.c',
  'row-text.c',
  'rules.c',
  'solver/bitmask.c',
  'solver/block.c',
  'solver/godfrey.c',
  'solver/signed-sum.c',
)
board_sources += files(
  'board/board.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/practice.c',
  'board/slots.c',
  'board/thumbnail.c',
)
