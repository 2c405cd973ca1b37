base_sources = files(
  'cell.c',
  'expr_compile.c',
  'expr_lexer.c',
  'expr_run.c',
)
base_deps = [glib, declare_dependency(include_directories: src_include)]
base_dep = declare_dependency(
  link_with: static_library('base', base_sources, dependencies: base_deps),
  dependencies: base_deps,
)
