unit_tests += files(
  'test-comparer.c',
  'test-run.c',
  'test-layouts.c',
  'test-match.c',
  'test-playback.c',
  'test-tab.c',
  'test-two-runs.c',
  'test-unsaved-work.c',
)
