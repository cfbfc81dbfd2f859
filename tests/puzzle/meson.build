unit_tests += files(
  'test-constraints.c',
  'test-document.c',
  'test-file-output.c',
  'test-guarantees.c',
  'test-pruning-text.c',
)
