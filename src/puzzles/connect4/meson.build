puzzles_sources += files(
  'connect4.c',
  'reader.c',
  'rules.c',
)
