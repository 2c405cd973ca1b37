world_sources = files(
  'grid.c',
)
world_deps = [defs_dep]
world_dep = declare_dependency(
  link_with: static_library('world', world_sources, dependencies: world_deps),
  dependencies: world_deps,
)
