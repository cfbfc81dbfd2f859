rules_sources += files(
  'formats/reader.c',
  'formats/writer.c',
  'heuristics.c',
  'lesson.c',
  'maze.c',
  'rules.c',
  'solver/automatic.c',
  'solver/bit-grid.c',
  'solver/cell-table.c',
  'solver/fast-jps.c',
  'solver/jps-steps.c',
  'solver/jps.c',
  'solver/jump.c',
  'solver/pruning.c',
  'terrain.c',
)
board_sources += files(
  'board/board.c',
  'board/flood-painter.c',
  'board/layout.c',
)
