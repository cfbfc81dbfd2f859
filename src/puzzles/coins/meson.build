puzzles_sources += files(
  'coins.c',
  'lesson.c',
  'options.c',
  'rules.c',
  'words.c',
)
