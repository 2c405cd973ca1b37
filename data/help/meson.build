# --help is the one source: the man pages are made from it, and the completion asks it.
foreach name, program : {'steading': steading, 'steading-cli': steading_cli}
  if meson.can_run_host_binaries()
    custom_target(
      output: name + '.1',
      command: [find_program('make_man.py'), program, meson.project_version()],
      capture: true,
      install: true,
      install_dir: get_option('mandir') / 'man1',
    )
  endif
  install_data(
    'completion.bash',
    rename: name,
    install_dir: get_option('datadir') / 'bash-completion/completions',
  )
endforeach
