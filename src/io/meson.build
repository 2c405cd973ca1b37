io_sources = files(
  'colony_file.c',
  'files.c',
  'godot/batch.c',
  'godot/export.c',
  'godot/manifest.c',
  'godot/save.c',
  'godot/scene.c',
  'godot/text.c',
  'godot/tile_set.c',
  'import/draft.c',
  'import/import.c',
  'import/legend.c',
  'import/losses.c',
  'import/moving_ai.c',
  'import/tile_colors.c',
  'import/tile_stacks.c',
  'import/tiled_data.c',
  'import/tiled_import.c',
  'import/tiled_map.c',
  'import/tiled_objects.c',
  'import/tiled_tree.c',
  'import/tiled_xml.c',
  'import/tileset.c',
  'json.c',
  'packs.c',
  'png_export.c',
  'samples.c',
)
io_sources += sample_resources
io_sources += godot_resources
io_deps = [art_dep, json_glib, libm, libxml, zlib, zstd]
io_dep = declare_dependency(
  link_with: static_library('io', io_sources, pack_resources, dependencies: io_deps),
  dependencies: io_deps,
)
