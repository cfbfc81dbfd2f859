boards_sources += files(
  'crown.c',
  'queens-board.c',
  'queens-ground.c',
  'queens-layout.c',
  'queens-motion.c',
  'queens-painter.c',
  'queens-squares.c',
  'queens-thumbnail.c',
)
