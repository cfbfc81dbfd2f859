# The program limits its own address space and frees nothing, so it takes no sanitizer.
dot_parser = []
if cgraph_dep.found()
  dot_parser += executable(
    dot_parser_name,
    'main.c',
    dependencies: [base_dep, cgraph_dep],
    override_options: ['b_sanitize=none'],
    install: true,
    install_dir: get_option('libexecdir'),
  )
endif
