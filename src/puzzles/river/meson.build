puzzles_sources += files(
  'count-reader.c',
  'couples.c',
  'farmer.c',
  'heuristics.c',
  'missionaries.c',
  'options.c',
  'roll-reader.c',
  'rules.c',
  'scanner.c',
  'starts.c',
  'wording.c',
)
