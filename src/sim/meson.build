sim_sources = files(
  'path/pathfinder.c',
  'query.c',
)
sim_deps = [world_dep]
sim_dep = declare_dependency(
  link_with: static_library('sim', sim_sources, dependencies: sim_deps),
  dependencies: sim_deps,
)
