boards_sources += files(
  'contest-layout.c',
  'evaluation-panel.c',
  'move-values.c',
  'scribe.c',
  'standing.c',
)
