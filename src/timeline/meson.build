timeline_sources = files(
  'branches.c',
  'catch_up.c',
  'comparison.c',
  'diff.c',
  'diff_outcomes.c',
  'differences.c',
  'document.c',
  'document_data.c',
  'expectations.c',
  'history.c',
  'journal.c',
  'keyframes.c',
  'parting.c',
  'pins.c',
  'recorded.c',
  'replay.c',
  'revisions.c',
  'run.c',
  'scenario.c',
  'scribe.c',
  'series.c',
  'survey.c',
)
timeline_deps = [edit_dep, gio]
timeline_dep = declare_dependency(
  link_with: static_library('timeline', timeline_sources, dependencies: timeline_deps),
  dependencies: timeline_deps,
)
