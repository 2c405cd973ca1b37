edit_sources = files(
  'brush.c',
  'command.c',
  'command_area.c',
  'command_define.c',
  'command_designate.c',
  'command_expect.c',
  'command_forbid.c',
  'command_order.c',
  'command_paint.c',
  'command_place.c',
  'command_remove.c',
  'command_set.c',
  'command_zone.c',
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
