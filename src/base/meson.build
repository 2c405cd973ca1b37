base_sources = files(
  'area.c',
  'arena.c',
  'cell.c',
  'clock.c',
  'expr_compile.c',
  'expr_complete.c',
  'expr_ids.c',
  'expr_lexer.c',
  'expr_range.c',
  'expr_run.c',
  'failure.c',
  'field.c',
  'field_default.c',
  'field_read.c',
  'field_write.c',
  'hash.c',
  'heap.c',
  'names.c',
  'pool.c',
  'value.c',
  'value_print.c',
)
base_deps = [glib, declare_dependency(include_directories: src_include)]
base_dep = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_deps),
  dependencies: base_deps,
)
