boards_sources += files(
  'connect4-board.c',
  'connect4-layout.c',
  'connect4-motion.c',
  'connect4-painter.c',
  'connect4-panel.c',
  'connect4-thumbnail.c',
  'discs.c',
  'rack-frame.c',
)
