art_sources = files(
  'atlas.c',
  'creatures.c',
  'crew.c',
  'daylight.c',
  'edges.c',
  'furniture.c',
  'goods.c',
  'ground.c',
  'icon.c',
  'look.c',
  'pawn_quads.c',
  'pen.c',
  'picture.c',
  'plants.c',
  'quads.c',
  'scene.c',
  'shapes.c',
  'signs.c',
  'surfaces.c',
  'walls.c',
)
art_deps = [timeline_dep, cairo, libm]
art_dep = declare_dependency(
  link_with: static_library('art', art_sources, dependencies: art_deps),
  dependencies: art_deps,
)
