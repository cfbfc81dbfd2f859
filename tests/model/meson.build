unit_tests += files(
  'test-comparer.c',
  'test-run.c',
  'test-layouts.c',
  'test-match.c',
  'test-play-score.c',
  'test-playback.c',
  'test-seeds.c',
  'test-tab.c',
  'test-training-run.c',
  'test-transfer.c',
  'test-two-runs.c',
  'test-unsaved-work.c',
)
