puzzles_sources += files(
  'dot.c',
  'edge-list.c',
  'graph-puzzle.c',
  'graph.c',
  'graphviz.c',
  'layout.c',
  'notation.c',
  'options.c',
  'reader.c',
  'rules.c',
  'writer.c',
)
