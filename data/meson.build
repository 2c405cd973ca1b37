pack_resources = gnome.compile_resources('pack_resources', 'packs.gresource.xml', c_name: 'st_packs')
sample_resources = gnome.compile_resources(
  'sample_resources',
  'samples.gresource.xml',
  c_name: 'st_samples',
)
godot_resources = gnome.compile_resources('godot_resources', 'godot.gresource.xml', c_name: 'st_godot')

schema = files(app_id + '.gschema.xml')
# The program keeps a compiled copy of its own, since GLib looks in only a few prefixes.
compiled_schema = custom_target(
  output: 'gschemas.compiled',
  command: [
    find_program('glib-compile-schemas'),
    '--strict',
    '--targetdir=@OUTDIR@',
    meson.current_source_dir(),
  ],
  depend_files: schema,
  install: true,
  install_dir: get_option('datadir') / 'steading',
)
install_data(schema, install_dir: get_option('datadir') / 'glib-2.0/schemas')

# What a desktop shows of us. Each row: the file, its format, and where it goes.
foreach each : [
  ['.desktop', 'desktop', 'applications'],
  ['.metainfo.xml', 'xml', 'metainfo'],
  ['.mime.xml', 'xml', 'mime/packages'],
]
  import('i18n').merge_file(
    input: app_id + each[0] + '.in',
    output: app_id + each[0],
    type: each[1],
    po_dir: '../po',
    install: true,
    install_dir: get_option('datadir') / each[2],
  )
endforeach

icon_dir = get_option('datadir') / 'icons/hicolor'
install_data('icons' / app_id + '.svg', install_dir: icon_dir / 'scalable/apps')
install_data('icons' / app_id + '-symbolic.svg', install_dir: icon_dir / 'symbolic/apps')

# Where a desktop's tool is missing, there is no cache of its to renew.
gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: find_program('gtk4-update-icon-cache', required: false).found(),
  update_desktop_database: find_program('update-desktop-database', required: false).found(),
  update_mime_database: find_program('update-mime-database', required: false).found(),
)
