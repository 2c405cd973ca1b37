io_sources = files(
)
io_deps = [art_dep, json_glib, libxml, zstd]
io_dep = declare_dependency(
  link_with: static_library('io', io_sources, dependencies: io_deps),
  dependencies: io_deps,
)
