boards_sources += files(
  'coins-balance.c',
  'coins-board.c',
  'coins-controls.c',
  'coins-face.c',
  'coins-layout.c',
  'coins-motion.c',
  'coins-painter.c',
  'coins-thumbnail.c',
)
