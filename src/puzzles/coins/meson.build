puzzles_sources += files(
  'coins.c',
  'options.c',
  'rules.c',
  'words.c',
)
