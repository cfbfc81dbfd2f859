support_lib = static_library(
  'support',
  files('support/fixtures.c', 'support/instances.c', 'support/oracle.c'),
  dependencies: [study_dep],
)
support_dep = declare_dependency(
  link_with: support_lib,
  include_directories: include_directories('.'),
  dependencies: [study_dep],
)

scenes_dep = declare_dependency(sources: files('support/scenes.c'), dependencies: [boards_dep])
matches_dep = declare_dependency(sources: files('support/matches.c'), dependencies: [scenes_dep])

japanese = [
  catalogues,
  custom_target(
    output: 'ja_JP.UTF-8',
    command: [find_program('localedef'), '-i', 'ja_JP', '-f', 'UTF-8', '@OUTDIR@/ja_JP.UTF-8'],
  ),
]

test_env = {
  'LC_ALL': 'C.UTF-8',
  'LANGUAGE': '',
  'LOCPATH': meson.current_build_dir() + ':/usr/lib/locale',
  'EDAGARI_CATALOGUES': meson.project_build_root() / 'po',
  'G_DEBUG': 'fatal-warnings,gc-friendly',
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_SLICE': 'always-malloc',
  'XDG_CACHE_HOME': meson.current_build_dir() / 'cache',
  'EDAGARI_CLI': cli.full_path(),
  'ASAN_OPTIONS': 'quarantine_size_mb=64:malloc_context_size=10',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support/leaks.supp',
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
}

foreach name, dependencies : {
  'search/budgets': [],
  'search/games': [],
  'search/strategies': [],
  'puzzles/coins': [],
  'puzzles/connect4': [],
  'puzzles/connect4-reader': [],
  'puzzles/constraints': [],
  'puzzles/contract': [],
  'puzzles/document': [],
  'puzzles/gametree-reader': [],
  'puzzles/gametree-reference': [],
  'puzzles/graph-reference': [],
  'puzzles/graph-text': [],
  'puzzles/guarantees': [],
  'puzzles/hanoi-options': [],
  'puzzles/hanoi-reader': [],
  'puzzles/hanoi-reference': [],
  'puzzles/hanoi-solvers': [],
  'puzzles/jugs': [scenes_dep],
  'puzzles/langford-tuned': [],
  'puzzles/limits': [],
  'puzzles/pruning-text': [],
  'puzzles/queens-tuned': [],
  'puzzles/river-reference': [],
  'puzzles/river-starts': [],
  'puzzles/river-text': [],
  'puzzles/sliding-options': [],
  'puzzles/sliding-reader': [],
  'puzzles/sliding-reference': [],
  'puzzles/sliding-shortening': [],
  'puzzles/sliding-solvers': [],
  'puzzles/sliding-tuned': [],
  'puzzles/tictactoe': [],
  'study/atlas': [study_dep],
  'study/layers': [study_dep],
  'study/recording': [],
  'model/comparer': [model_dep],
  'model/inspection': [model_dep],
  'model/layouts': [model_dep],
  'model/match': [model_dep],
  'model/playback': [model_dep],
  'model/workbench': [model_dep],
  'boards/boards': [scenes_dep],
  'boards/coins-board': [boards_dep],
  'boards/connect4-board': [matches_dep],
  'boards/gametree-board': [scenes_dep],
  'boards/graph-marks': [boards_dep],
  'boards/hanoi-board': [boards_dep],
  'boards/langford-board': [scenes_dep],
  'boards/queens-board': [scenes_dep],
  'boards/river-board': [boards_dep],
  'boards/thumbnails': [boards_dep],
  'boards/tictactoe-board': [matches_dep],
  'views/atlas-layout': [views_dep],
  'views/tree': [model_dep, views_dep],
  'cli/cli': [json_dep],
}
  suite = name.split('/')[0]
  subject = name.split('/')[1]
  program = executable(
    'test-' + subject,
    suite / 'test-' + subject + '.c',
    dependencies: [support_dep, dependencies],
  )
  test(
    subject,
    program,
    suite: subject.endswith('-tuned') or subject == 'connect4' ? [suite, 'tuned'] : suite,
    env: test_env,
    depends: suite == 'cli' ? [cli, japanese] : japanese,
    protocol: 'tap',
    timeout: 180,
  )
endforeach

scoreboard = files('bench/scoreboard.c')
benchmark(
  'search',
  executable('bench-search', 'bench/bench-search.c', scoreboard, dependencies: [support_dep, model_dep]),
  timeout: 180,
  verbose: true,
)
benchmark(
  'langford',
  executable('bench-langford', 'bench/bench-langford.c', scoreboard, dependencies: [support_dep]),
  timeout: 1800,
  verbose: true,
)
benchmark(
  'row-by-row',
  executable('bench-row-by-row', 'bench/bench-row-by-row.c', scoreboard, dependencies: [support_dep]),
  timeout: 180,
  verbose: true,
)
benchmark(
  'connect4',
  executable('bench-connect4', 'bench/bench-connect4.c', scoreboard, dependencies: [support_dep]),
  timeout: 1800,
  verbose: true,
)
benchmark(
  'queens',
  executable('bench-queens', 'bench/bench-queens.c', scoreboard, dependencies: [support_dep]),
  timeout: 600,
  verbose: true,
)

benchmark(
  'sliding',
  executable('bench-sliding', 'bench/bench-sliding.c', scoreboard, dependencies: [support_dep]),
  timeout: 900,
  verbose: true,
)
benchmark(
  'limits',
  executable('bench-limits', 'bench/bench-limits.c', 'bench/trial.c', scoreboard, dependencies: [support_dep]),
  timeout: 1800,
  verbose: true,
)

subdir('app')
subdir('install')
subdir('help')
subdir('access')
subdir('export')
subdir('fuzz')
