puzzles_sources += files(
  'block.c',
  'counter.c',
  'godfrey.c',
  'langford.c',
  'row-text.c',
  'rules.c',
  'signed-sum.c',
)
