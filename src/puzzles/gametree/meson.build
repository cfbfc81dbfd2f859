rules_sources += files(
  'gametree.c',
  'lesson.c',
  'names.c',
  'options.c',
  'outline.c',
  'reader.c',
  'reshape.c',
  'rules.c',
  'tokens.c',
  'words.c',
  'writer.c',
)
board_sources += files(
  'board/board.c',
  'board/chart.c',
  'board/edges.c',
  'board/editor.c',
  'board/nodes.c',
  'board/notes.c',
  'board/painter.c',
  'board/thumbnail.c',
  'board/tree-painter.c',
)
