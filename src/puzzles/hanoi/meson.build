rules_sources += files(
  'hanoi.c',
  'heuristics.c',
  'lesson.c',
  'options.c',
  'reader.c',
  'rules.c',
  'solver/automatic.c',
  'solver/bidirectional.c',
  'solver/recursive.c',
  'solver/three-pegs.c',
  'stack-reader.c',
  'words.c',
)
board_sources += files(
  'board/board.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/slots.c',
  'board/thumbnail.c',
)
