cli_sources = files(
  'arguments.c',
  'batch.c',
  'json-output.c',
  'main.c',
  'request.c',
  'text-output.c',
  'watch.c',
)
