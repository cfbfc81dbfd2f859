puzzles_sources += files(
  'bands.c',
  'counter.c',
  'cut.c',
  'halves.c',
  'join.c',
  'lesson.c',
  'queens.c',
  'reader.c',
  'rules.c',
  'sieve.c',
  'symmetric.c',
)
