defs_sources = files(
  'cue.c',
  'data_edit.c',
  'defs.c',
  'digest.c',
  'fault.c',
  'folder.c',
  'ids.c',
  'layers.c',
  'merge.c',
  'row_read.c',
  'rows.c',
  'story_rows.c',
  'system_rows.c',
  'translation.c',
  'tuning.c',
  'validate.c',
)
defs_deps = [base_dep]
defs_dep = declare_dependency(
  link_with: static_library('defs', defs_sources, dependencies: defs_deps),
  dependencies: defs_deps,
)
