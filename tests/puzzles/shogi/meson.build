unit_tests += files('test-shogi-examples.c')
unit_tests += files('test-shogi-reader.c', 'test-shogi-rules.c', 'test-shogi-words.c')
unit_tests += files('test-shogi-panel.c')
