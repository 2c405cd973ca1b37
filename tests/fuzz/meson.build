test(
  'fuzz/test_inputs',
  executable('fuzz_test_inputs', 'test_inputs.c', 'readers.c', dependencies: support_dep),
  kwargs: test_options,
)

# scripts/fuzz builds this, with clang.
executable(
  'fuzz',
  'fuzz.c',
  'readers.c',
  link_args: '-fsanitize=fuzzer',
  dependencies: support_dep,
  build_by_default: false,
)
