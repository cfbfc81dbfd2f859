window_tests += files(
  'test-accessibility.c',
  'test-compare-view.c',
  'test-export-dialog.c',
  'test-files.c',
  'test-game-tabs.c',
  'test-help.c',
  'test-inspector.c',
  'test-layers-view.c',
  'test-layout.c',
  'test-pruning-views.c',
  'test-reading.c',
  'test-states-view.c',
  'test-window.c',
)
window_tests += files('monkey/test-monkey.c')

extra_sources = {'monkey': files('monkey/actions.c', 'monkey/checks.c', 'monkey/texts.c')}
extra_env = {
  'accessibility': {'GTK_A11Y': 'test', 'ADW_DEBUG_HIGH_CONTRAST': '1'},
  'help': {'GTK_A11Y': 'test'},
  # It prints its seed and last actions on an abort.
  'monkey': {
    'ASAN_OPTIONS': test_env['ASAN_OPTIONS'] + ':abort_on_error=1',
    'UBSAN_OPTIONS': test_env['UBSAN_OPTIONS'] + ':abort_on_error=1',
  },
}
