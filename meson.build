project(
  'steading',
  'c',
  version: '0.1.0',
  license: 'MIT',
  meson_version: '>= 1.0.0',
  default_options: ['c_std=c17', 'warning_level=2', 'buildtype=release', 'b_ndebug=false'],
)

gnome = import('gnome')
cc = meson.get_compiler('c')

app_id = 'io.github.steading.Steading'

add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wformat=2',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wvla',
    # Tables leave out the members that are zero.
    '-Wno-missing-field-initializers',
  ),
  '-D_XOPEN_SOURCE=700',
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DJSON_VERSION_MIN_REQUIRED=JSON_VERSION_1_6',
  '-DJSON_VERSION_MAX_ALLOWED=JSON_VERSION_1_6',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  '-DADW_VERSION_MIN_REQUIRED=ADW_VERSION_1_2',
  '-DADW_VERSION_MAX_ALLOWED=ADW_VERSION_1_2',
  '-DGETTEXT_PACKAGE="steading"',
  '-DST_APP_ID="@0@"'.format(app_id),
  '-DST_RESOURCES="/@0@"'.format(app_id.replace('.', '/')),
  '-DST_VERSION="@0@"'.format(meson.project_version()),
  '-DST_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
  language: 'c',
)

glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', version: '>= 2.74', include_type: 'system')
json_glib = dependency('json-glib-1.0', version: '>= 1.6', include_type: 'system')
cairo = dependency('cairo', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
zlib = dependency('zlib', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
zstd = dependency('libzstd', include_type: 'system')
epoxy = dependency('epoxy', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
libm = cc.find_library('m', required: false)

subdir('data')
subdir('ui')
subdir('src')
steading_cli = executable('steading-cli', cli_sources, dependencies: cli_deps, install: true)
subdir('po')

steading = executable('steading', app_main, dependencies: app_dep, install: true)

subdir('data/help')

if get_option('tests')
  subdir('tests')
endif
