boards_sources += files(
  'gametree-board.c',
  'gametree-chart.c',
  'gametree-edges.c',
  'gametree-editor.c',
  'gametree-nodes.c',
  'gametree-notes.c',
  'gametree-painter.c',
  'gametree-pen.c',
  'gametree-thumbnail.c',
)
