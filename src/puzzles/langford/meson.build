puzzles_sources += files(
  'counter.c',
  'langford.c',
  'row-text.c',
  'rules.c',
)
