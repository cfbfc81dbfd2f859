boards_sources += files(
  'figures.c',
  'river-board.c',
  'river-layout.c',
  'river-motion.c',
  'river-painter.c',
  'river-thumbnail.c',
  'scenery.c',
  'sketch.c',
)
