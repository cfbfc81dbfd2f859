export_deps = [model_dep, views_dep, puzzles_dep]
export_deps += [dependency('cairo-pdf', include_type: 'system'), dependency('cairo-svg', include_type: 'system')]
export_lib = static_library(
  'export',
  files(
    'board-picture.c',
    'compare-table.c',
    'csv.c',
    'dot.c',
    'export-page.c',
    'export-source.c',
    'export.c',
    'formats.c',
    'layers-picture.c',
    'gallery-picture.c',
    'layers-table.c',
    'legend.c',
    'paragraph.c',
    'render.c',
    'solution-sheet.c',
    'states-picture.c',
    'steps-picture.c',
    'steps-table.c',
    'table.c',
    'tree-dot.c',
    'tree-fit.c',
    'tree-folding.c',
    'tree-picture.c',
  ),
  dependencies: export_deps,
)
export_dep = declare_dependency(link_with: export_lib, dependencies: export_deps)
