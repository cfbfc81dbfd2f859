cli_sources = files(
  'arguments.c',
  'batch.c',
  'export.c',
  'json-output.c',
  'main.c',
  'progress.c',
  'request.c',
  'text-output.c',
)
