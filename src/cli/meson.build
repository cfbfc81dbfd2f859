cli_sources = files(
  'arguments.c',
  'batch.c',
  'export-watcher.c',
  'export.c',
  'json-output.c',
  'main.c',
  'progress.c',
  'query-warnings.c',
  'request.c',
  'start.c',
  'text-output.c',
  'train.c',
)
