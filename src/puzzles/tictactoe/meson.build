rules_sources += files(
  'cells.c',
  'drawing.c',
  'lesson.c',
  'reader.c',
  'rules.c',
  'tictactoe.c',
)
board_sources += files(
  'board/board.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/panel.c',
  'board/strokes.c',
  'board/thumbnail.c',
)
