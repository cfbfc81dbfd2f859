boards_sources += files(
  'sliding-board.c',
  'sliding-layout.c',
  'sliding-painter.c',
  'sliding-thumbnail.c',
)
