foreach name : ['appstreamcli', 'desktop-file-validate', 'groff', 'rsvg-convert']
  if not find_program(name, required: get_option('tests')).found()
    warning('Leaving out the tests of the installation: they need', name)
    subdir_done()
  endif
endforeach

install_env = {'EDAGARI_BUILD': meson.project_build_root()}
foreach folder : ['bindir', 'datadir', 'libexecdir', 'localedir', 'mandir']
  install_env += {'EDAGARI_' + folder.to_upper(): get_option('prefix') / get_option(folder)}
endforeach

test(
  'install',
  executable('test-install', 'test-install.c', dependencies: [base_dep, gio_dep]),
  suite: 'install',
  env: test_env + install_env,
  depends: [app, cli, cli_man_page, dot_parser, catalogues, metadata],
  protocol: 'tap',
  timeout: 180,
)
