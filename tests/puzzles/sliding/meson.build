unit_tests += files(
  'test-sliding-options.c',
  'test-sliding-reader.c',
  'test-sliding-reference.c',
  'test-sliding-shortening.c',
  'test-sliding-solvers.c',
)
solver_tests += files('test-sliding-tuned.c')
benchmarks += files('bench-row-by-row.c', 'bench-sliding.c')
