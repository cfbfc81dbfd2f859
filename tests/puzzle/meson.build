unit_tests += files(
  'test-constraints.c',
  'test-document.c',
  'test-guarantees.c',
  'test-pruning-text.c',
)
