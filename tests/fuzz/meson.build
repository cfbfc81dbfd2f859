configure_file(output: 'extra-targets.h', configuration: {'EXTRA_TARGETS': ', '.join(fuzz_targets)})

# Every build compiles the targets, to keep them up to date. Only build-aux/fuzz links them.
fuzz_lib = static_library(
  'targets',
  files('fuzz.c', 'properties.c', 'puzzle-targets.c'),
  fuzz_sources,
  include_directories: include_directories('..'),
  dependencies: [puzzles_dep],
)

if '-fsanitize=fuzzer-no-link' in get_option('c_args')
  executable(
    'fuzz',
    objects: fuzz_lib.extract_all_objects(recursive: false),
    link_args: '-fsanitize=fuzzer',
    dependencies: [puzzles_dep],
  )
endif
