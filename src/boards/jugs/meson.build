boards_sources += files(
  'jugs-board.c',
  'jugs-editor.c',
  'jugs-layout.c',
  'jugs-motion.c',
  'jugs-painter.c',
  'jugs-thumbnail.c',
  'vessel.c',
)
