unit_tests += files(
  'test-comparer.c',
  'test-inspection.c',
  'test-layouts.c',
  'test-match.c',
  'test-playback.c',
  'test-workbench.c',
)
