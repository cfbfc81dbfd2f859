puzzles_sources += files(
  'diagnose.c',
  'heuristics.c',
  'jugs.c',
  'lesson.c',
  'options.c',
  'reader.c',
  'rules.c',
  'shuffle.c',
  'words.c',
)
