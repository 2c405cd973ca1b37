defs_sources = files(
  'cue.c',
  'defs.c',
  'layers.c',
  'rows.c',
  'story_rows.c',
  'tuning.c',
  'validate.c',
)
defs_deps = [base_dep]
defs_dep = declare_dependency(
  link_with: static_library('defs', defs_sources, dependencies: defs_deps),
  dependencies: defs_deps,
)
