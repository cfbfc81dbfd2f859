boards_sources += files(
  'graph-board.c',
  'graph-editor.c',
  'graph-geometry.c',
  'graph-marks.c',
  'graph-painter.c',
  'graph-thumbnail.c',
)
