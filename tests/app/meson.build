window_tests += files(
  'test-accessibility.c',
  'test-compare-view.c',
  'test-export-dialog.c',
  'test-figures.c',
  'test-files.c',
  'test-game-tabs.c',
  'test-help.c',
  'test-inspector.c',
  'test-layers-view.c',
  'test-layout.c',
  'test-live-editing.c',
  'test-move-list.c',
  'test-play.c',
  'test-modes.c',
  'test-pruning-views.c',
  'test-reading.c',
  'test-side-by-side.c',
  'test-states-view.c',
  'test-training-window.c',
  'test-window.c',
)
window_tests += files('monkey/test-monkey.c')

extra_sources = {
  'monkey': files(
    'monkey/actions.c',
    'monkey/changes.c',
    'monkey/checks.c',
    'monkey/controls.c',
    'monkey/log.c',
    'monkey/reopening.c',
    'monkey/simulation.c',
    'monkey/state.c',
    'monkey/texts.c',
  ),
}
# monkey/simulation.c replaces these functions.
extra_link_args = {
  'monkey': [
    '-Wl,--wrap=g_get_real_time',
    '-Wl,--wrap=g_task_run_in_thread',
    '-Wl,--wrap=g_thread_pool_push',
    '-Wl,--wrap=g_usleep',
    '-Wl,--wrap=search_poll',
    '-Wl,--wrap=search_poll_and_expand',
  ],
}
extra_env = {
  'accessibility': {'GTK_A11Y': 'test', 'ADW_DEBUG_HIGH_CONTRAST': '1'},
  'help': {'GTK_A11Y': 'test'},
  'training-window': {'GTK_A11Y': 'test'},
  # The sanitizers must abort, so that it prints its seed and its last actions.
  'monkey': {
    'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':abort_on_error=1',
    'UBSAN_OPTIONS': test_env['UBSAN_OPTIONS'] + ':abort_on_error=1',
  },
}
