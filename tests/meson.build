# Test programs mirror src/. Those in the suite 'gui' need a display; the rest are headless.
test_env = environment({
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_DEBUG': 'fatal-criticals',
  'LANGUAGE': 'C',
})

test_options = {'env': test_env, 'protocol': 'tap', 'timeout': 600}

support_deps = [io_dep, declare_dependency(include_directories: include_directories('.'))]
support_sources = files(
  'support/godot.c',
  'support/godot_compare.c',
  'support/godot_expressions.c',
  'support/images.c',
  'support/language.c',
  'support/monkey.c',
  'support/moving_ai.c',
  'support/scratch.c',
  'support/support.c',
)
support_dep = declare_dependency(
  link_with: static_library('support', support_sources, dependencies: support_deps),
  dependencies: support_deps,
)

# Each is one file, FOLDER/test_NAME.c, that needs nothing beyond `io`.
plain_tests = [
  'art/test_atlas',
  'art/test_look',
  'art/test_overlay',
  'art/test_packs',
  'art/test_scene',
  'base/test_expr',
  'defs/test_colony_pack',
  'defs/test_data_edit',
  'defs/test_field_reference',
  'defs/test_layers',
  'edit/test_brush',
  'edit/test_commands',
  'edit/test_data_checks',
  'edit/test_excerpt',
  'edit/test_generate',
  'edit/test_pack_problems',
  'edit/test_problems',
  'edit/test_resize',
  'edit/test_room',
  'edit/test_shapes',
  'io/test_colony_file',
  'io/test_data_folder',
  'io/test_godot_addon',
  'io/test_godot_export',
  'io/test_import_grid',
  'io/test_import_picture',
  'io/test_import_tiled',
  'io/test_json',
  'io/test_pack_switch',
  'io/test_png_export',
  'io/test_portal',
  'io/test_registry_csv',
  'io/test_samples',
  'io/test_stored_files',
  'io/test_tiled_export',
  'sim/test_hauling',
  'sim/test_pathfinder',
  'sim/test_pawns',
  'sim/test_query',
  'sim/test_soak',
  'sim/test_work',
  'timeline/test_balance',
  'timeline/test_branches',
  'timeline/test_breakpoints',
  'timeline/test_detectors',
  'timeline/test_determinism',
  'timeline/test_diff',
  'timeline/test_document',
  'timeline/test_previews',
  'timeline/test_questions',
  'timeline/test_random_worlds',
  'timeline/test_references',
  'timeline/test_statistics',
  'timeline/test_survey',
  'timeline/test_undo',
  'world/test_indexes',
  'world/test_prospects',
  'world/test_rewind',
]

foreach path : plain_tests
  program = executable(path.underscorify(), path + '.c', dependencies: support_dep)
  # That one's time goes to Godot, so it starts first, and the sanitized run leaves it out.
  placing = path == 'io/test_godot_addon' ? {'suite': 'godot', 'priority': 1} : {}
  test(path, program, kwargs: test_options + placing)
endforeach

# The game's rules, each tried on a world in which nothing else happens.
rules_tests = [
  'sim/test_bills',
  'sim/test_combat',
  'sim/test_death',
  'sim/test_dirt',
  'sim/test_events',
  'sim/test_extremes',
  'sim/test_frontier',
  'sim/test_game',
  'sim/test_ghost',
  'sim/test_health',
  'sim/test_light',
  'sim/test_livestock',
  'sim/test_machine_sites',
  'sim/test_machines',
  'sim/test_mood',
  'sim/test_nodes',
  'sim/test_pack_numbers',
  'sim/test_pack_sets',
  'sim/test_quality',
  'sim/test_raids',
  'sim/test_rooms',
  'sim/test_saves',
  'sim/test_storyteller',
  'sim/test_survival_body',
  'sim/test_survival_gear',
  'sim/test_survival_home',
  'sim/test_time_away',
  'sim/test_weather',
  'sim/test_wolves',
]
lab = static_library('lab', 'sim/camp.c', 'sim/lab.c', dependencies: support_dep)

foreach path : rules_tests
  program = executable(path.underscorify(), path + '.c', link_with: lab, dependencies: support_dep)
  test(path, program, kwargs: test_options)
endforeach

test(
  'scenarios',
  steading_cli,
  args: ['test', meson.current_source_dir() / 'scenarios'],
  kwargs: test_options,
)

# These drive the real steading-cli.
cli_tests = [
  'cli/test_authoring',
  'cli/test_bad_input',
  'cli/test_balancing',
  'cli/test_debugging',
  'cli/test_data_folder',
  'cli/test_diff',
  'cli/test_failed_writes',
  'cli/test_help',
  'cli/test_limits',
  'cli/test_rows',
  'cli/test_simulating',
  'cli/test_why',
]

foreach path : cli_tests
  program = executable(path.underscorify(), path + '.c', 'cli/program.c', dependencies: support_dep)
  test(path, program, depends: steading_cli, kwargs: test_options)
endforeach

# A German locale, and a pseudo-language made from today's texts.
languages = [
  translations[0],
  custom_target(
    output: 'languages.stamp',
    command: [find_program('support/make-languages'), meson.project_build_root()],
    capture: true,
    build_always_stale: true,
    build_by_default: false,
  ),
]
foreach path : ['cli/test_languages', 'io/test_locale']
  test(
    path,
    executable(path.underscorify(), path + '.c', 'cli/program.c', dependencies: support_dep),
    depends: [steading_cli, languages],
    env: test_env,
    protocol: 'tap',
    timeout: 600,
  )
endforeach
foreach language : ['de', 'es']
  test(
    'po' / language,
    find_program('msgfmt'),
    args: ['--check', '--output-file=/dev/null', files('../po' / language + '.po')],
  )
endforeach

# These draw through surfaceless EGL, so they need no display either.
offscreen = declare_dependency(sources: files('view/offscreen.c'), dependencies: view_dep)
foreach path : ['view/test_camera', 'view/test_renderer', 'view/test_traffic']
  program = executable(path.underscorify(), path + '.c', dependencies: [support_dep, offscreen])
  test(path, program, kwargs: test_options)
endforeach

libtcod = dependency('libtcod', required: false, include_type: 'system')
if libtcod.found()
  libtcod = declare_dependency(compile_args: '-DHAVE_LIBTCOD', dependencies: libtcod)
endif

# scripts/bench builds these. Each is bench/NAME.c, with what it needs beyond the support library.
benches = {
  'bench_balance': [],
  'bench_breakpoints': [],
  'bench_data': [],
  'bench_files': [],
  'bench_folder': [],
  'bench_godot': [],
  'bench_hard': [],
  'bench_packs': [],
  'bench_path': [libtcod],
  'bench_preview': [offscreen],
  'bench_sim': [],
  'bench_timeline': [app_dep],
  'bench_tools': [app_dep],
  'bench_undo': [],
  'bench_view': [offscreen],
  'bench_why': [],
}
foreach name, deps : benches
  executable(name, 'bench' / name + '.c', dependencies: [support_dep, deps], build_by_default: false)
endforeach

subdir('fuzz')
subdir('gui')
