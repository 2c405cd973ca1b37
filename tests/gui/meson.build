gui_deps = [
  app_dep,
  support_dep,
  dependency('gtk4-x11', include_type: 'system'),
  dependency('x11', include_type: 'system'),
]
driver = static_library(
  'driver',
  'driver.c',
  c_args: '-DST_BUILD_DIR="@0@"'.format(meson.project_build_root()),
  dependencies: gui_deps,
)

foreach name : [
  'test_balance',
  'test_branches',
  'test_breakpoints',
  'test_colony_controls',
  'test_crash',
  'test_data_folder',
  'test_data',
  'test_docks',
  'test_editing',
  'test_exchange',
  'test_files',
  'test_hidpi',
  'test_names',
  'test_no_gl',
  'test_overlays',
  'test_packs',
  'test_playing',
  'test_random_edits',
  'test_safety',
  'test_sandbox',
  'test_shell',
  'test_timeline',
  'test_tools',
  'test_translated',
  'test_walk_through',
  'test_why',
]
  test(
    'gui' / name,
    find_program('on-own-display'),
    args: executable(name, name + '.c', link_with: driver, dependencies: gui_deps),
    depends: [steading, languages],
    suite: 'gui',
    kwargs: test_options,
  )
endforeach

foreach name : [
  '../bench/bench_forms',
  '../bench/bench_panels',
  '../bench/bench_start',
  'random_clicks',
]
  executable(
    name.split('/')[-1],
    name + '.c',
    link_with: driver,
    dependencies: gui_deps,
    build_by_default: false,
  )
endforeach
