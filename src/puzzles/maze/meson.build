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
  'board/flood-painter.c',
  'board/layout.c',
)
