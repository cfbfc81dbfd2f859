boards_sources += files(
  'figures.c',
  'river-board.c',
  'river-layout.c',
  'river-motion.c',
  'river-painter.c',
  'scenery.c',
  'sketch.c',
)
