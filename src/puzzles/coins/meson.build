rules_sources += files(
  'coins.c',
  'lesson.c',
  'options.c',
  'rules.c',
  'words.c',
)
board_sources += files(
  'board/balance.c',
  'board/board.c',
  'board/controls.c',
  'board/face.c',
  'board/layout.c',
  'board/motion.c',
  'board/painter.c',
  'board/thumbnail.c',
)
