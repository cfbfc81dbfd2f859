puzzles_sources += files(
  'gametree.c',
  'lesson.c',
  'names.c',
  'options.c',
  'outline.c',
  'reader.c',
  'reshape.c',
  'rules.c',
  'tokens.c',
  'words.c',
  'writer.c',
)
