timeline_sources = files(
  'catch_up.c',
  'document.c',
  'expectations.c',
  'history.c',
  'keyframes.c',
  'pins.c',
  'replay.c',
  'revisions.c',
  'scenario.c',
)
timeline_deps = [edit_dep, gio]
timeline_dep = declare_dependency(
  link_with: static_library('timeline', timeline_sources, dependencies: timeline_deps),
  dependencies: timeline_deps,
)
