edit_sources = files(
)
edit_deps = [sim_dep]
edit_dep = declare_dependency(
  link_with: static_library('edit', edit_sources, dependencies: edit_deps),
  dependencies: edit_deps,
)
