edit_sources = files(
  'generate.c',
  'generate_camp.c',
  'generate_land.c',
  'generate_noise.c',
  'generate_plan.c',
  'staple.c',
)
edit_deps = [sim_dep]
edit_dep = declare_dependency(
  link_with: static_library('edit', edit_sources, dependencies: edit_deps),
  dependencies: edit_deps,
)
