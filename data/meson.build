pack_resources = gnome.compile_resources('pack_resources', 'packs.gresource.xml', c_name: 'st_packs')
sample_resources = gnome.compile_resources(
  'sample_resources',
  'samples.gresource.xml',
  c_name: 'st_samples',
)
godot_resources = gnome.compile_resources('godot_resources', 'godot.gresource.xml', c_name: 'st_godot')
