puzzles_sources += files(
  'automatic.c',
  'bidirectional.c',
  'hanoi.c',
  'heuristics.c',
  'lesson.c',
  'options.c',
  'reader.c',
  'recursive.c',
  'rules.c',
  'stack-reader.c',
  'three-pegs.c',
  'towers-text.c',
)
