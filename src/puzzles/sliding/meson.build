puzzles_sources += files(
  'automatic.c',
  'constructive.c',
  'fast-idastar.c',
  'grid-reader.c',
  'grid-scanner.c',
  'grid.c',
  'heuristics.c',
  'options.c',
  'rules.c',
  'sliding.c',
  'solvability.c',
  'tile-check.c',
)
