puzzles_sources += files(
  'counter.c',
  'queens.c',
  'reader.c',
  'rules.c',
)
