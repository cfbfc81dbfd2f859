rules_sources += files(
  'connect4.c',
  'lesson.c',
  'picture.c',
  'reader.c',
  'rules.c',
  'shuffle.c',
  'solver/bitboard.c',
  'solver/deepening.c',
  'solver/move-scan.c',
  'solver/null-window.c',
  'solver/solver.c',
  'solver/transposition-table.c',
)
board_sources += files(
  'board/board.c',
  'board/discs.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/panel.c',
  'board/rack-frame.c',
  'board/thumbnail.c',
)
