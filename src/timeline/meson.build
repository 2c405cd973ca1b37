timeline_sources = files(
)
timeline_deps = [edit_dep, gio]
timeline_dep = declare_dependency(
  link_with: static_library('timeline', timeline_sources, dependencies: timeline_deps),
  dependencies: timeline_deps,
)
