puzzles_sources += files(
  'block.c',
  'counter.c',
  'godfrey.c',
  'langford.c',
  'lesson.c',
  'row-text.c',
  'rules.c',
  'signed-sum.c',
)
