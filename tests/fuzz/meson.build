# Every build compiles the targets, so that they cannot rot. Only build-aux/fuzz links them.
fuzz_lib = static_library(
  'targets',
  files('fuzz.c', 'graphviz-targets.c', 'pattern-target.c', 'properties.c', 'puzzle-targets.c'),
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
