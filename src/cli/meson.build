# The program itself is declared at the top, so that it is built there.
cli_sources = files(
  'check.c',
  'colony.c',
  'console.c',
  'csv.c',
  'diff.c',
  'edit.c',
  'export.c',
  'import.c',
  'main.c',
  'new.c',
  'options.c',
  'output_guard.c',
  'path.c',
  'query.c',
  'run.c',
  'schemas.c',
  'test.c',
  'trace.c',
  'uses.c',
  'why.c',
)
cli_deps = [io_dep, dependency('gio-unix-2.0', include_type: 'system')]
