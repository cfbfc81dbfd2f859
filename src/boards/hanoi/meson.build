boards_sources += files(
  'hanoi-board.c',
  'hanoi-layout.c',
  'hanoi-motion.c',
  'hanoi-painter.c',
  'hanoi-slots.c',
  'hanoi-thumbnail.c',
)
