pack_resources = gnome.compile_resources('pack_resources', 'packs.gresource.xml', c_name: 'st_packs')
sample_resources = gnome.compile_resources(
  'sample_resources',
  'samples.gresource.xml',
  c_name: 'st_samples',
)
