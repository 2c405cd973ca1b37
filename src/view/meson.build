view_sources = files(
  'atlas_image.c',
  'camera.c',
  'cell_sheet.c',
  'gl.c',
  'ground_pass.c',
  'name_sheet.c',
  'overlay_pass.c',
  'quad_pass.c',
  'renderer.c',
  'traffic.c',
  'weather_pass.c',
)
view_sources += gnome.compile_resources(
  'shader_resources',
  meson.project_source_root() / 'shaders' / 'shaders.gresource.xml',
  source_dir: meson.project_source_root() / 'shaders',
  c_name: 'st_shaders',
)
view_deps = [io_dep, epoxy, pangocairo]
view_dep = declare_dependency(
  link_with: static_library('view', view_sources, dependencies: view_deps),
  dependencies: view_deps,
)
