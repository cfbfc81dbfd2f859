unit_tests += files(
  'test-boards.c',
  'test-contracts.c',
  'test-inputs.c',
  'test-lessons.c',
  'test-limits.c',
  'test-rules.c',
  'test-speech-and-contrast.c',
  'test-thumbnails.c',
)
