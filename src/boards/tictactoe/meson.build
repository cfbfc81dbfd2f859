boards_sources += files(
  'strokes.c',
  'tictactoe-board.c',
  'tictactoe-layout.c',
  'tictactoe-motion.c',
  'tictactoe-painter.c',
  'tictactoe-panel.c',
  'tictactoe-thumbnail.c',
)
