rules_sources += files(
  'formats/reader.c',
  'formats/writer.c',
  'heuristics.c',
  'lesson.c',
  'maze.c',
  'rules.c',
  'solver/automatic.c',
  'space.c',
  'terrain.c',
)
board_sources += files(
  'board/board.c',
  'board/editor.c',
  'board/flood-painter.c',
  'board/ground-painter.c',
  'board/layout.c',
  'board/painter.c',
  'board/path-painter.c',
  'board/pieces.c',
  'board/thumbnail.c',
  'board/walking.c',
)
