boards_sources += files(
  'langford-board.c',
  'langford-layout.c',
  'langford-motion.c',
  'langford-painter.c',
  'langford-practice.c',
  'langford-slots.c',
  'langford-thumbnail.c',
)
