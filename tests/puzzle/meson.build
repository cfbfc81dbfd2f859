unit_tests += files(
  'test-constraints.c',
  'test-document.c',
  'test-file-output.c',
  'test-guarantees.c',
  'test-literal.c',
  'test-pruning-text.c',
  'test-text-parts.c',
)
fuzz_sources += files('fuzz-literal.c')
fuzz_targets += ['literal_target']
