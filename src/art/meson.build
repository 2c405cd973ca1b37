art_sources = files(
)
art_deps = [timeline_dep, cairo, libm]
art_dep = declare_dependency(
  link_with: static_library('art', art_sources, dependencies: art_deps),
  dependencies: art_deps,
)
