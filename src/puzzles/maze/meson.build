rules_sources += files(
  'formats/code.c',
  'formats/ends.c',
  'formats/legend.c',
  'formats/moving-ai.c',
  'formats/plain-rows.c',
  'formats/reader.c',
  'formats/sheet.c',
  'formats/writer.c',
  'heuristics.c',
  'lesson.c',
  'maze.c',
  'options.c',
  'rules.c',
  'shuffle.c',
  'solver/automatic.c',
  'terrain.c',
  'words.c',
)
board_sources += files(
  'board/board.c',
  'board/flood-painter.c',
  'board/layout.c',
)
