rules_sources += files(
  'diagnose.c',
  'heuristics.c',
  'jugs.c',
  'lesson.c',
  'options.c',
  'reader.c',
  'rules.c',
  'shuffle.c',
  'words.c',
)
board_sources += files(
  'board/board.c',
  'board/editor.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/thumbnail.c',
  'board/vessel.c',
)
