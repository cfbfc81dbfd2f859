paint_lib = static_library(
  'paint',
  files('lettering-cache.c', 'marks.c', 'palette.c', 'shapes.c', 'text-log.c'),
  dependencies: [base_dep, pangocairo_dep],
)
paint_dep = declare_dependency(link_with: paint_lib, dependencies: [base_dep, pangocairo_dep])
