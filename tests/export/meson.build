foreach reader : ['rsvg-convert', 'pdftoppm', 'pdftotext', 'dot']
  if not find_program(reader, required: get_option('tests')).found()
    warning('Leaving out the tests of exports: they need', reader)
    subdir_done()
  endif
endforeach

unit_tests += files(
  'test-answer-key.c',
  'test-board-picture.c',
  'test-compare-export.c',
  'test-decks.c',
  'test-export.c',
  'test-gallery.c',
  'test-grid-exports.c',
  'test-solution-sheet.c',
  'test-states-picture.c',
  'test-steps.c',
  'test-tree-picture.c',
  'test-worksheet.c',
)
