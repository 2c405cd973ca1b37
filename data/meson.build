pack_resources = gnome.compile_resources('pack_resources', 'packs.gresource.xml', c_name: 'st_packs')
sample_resources = gnome.compile_resources(
  'sample_resources',
  'samples.gresource.xml',
  c_name: 'st_samples',
)
godot_resources = gnome.compile_resources('godot_resources', 'godot.gresource.xml', c_name: 'st_godot')

schema = files(app_id + '.gschema.xml')
compiled_schema = gnome.compile_schemas(depend_files: schema, build_by_default: true)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')
gnome.post_install(glib_compile_schemas: true)
