views_lib = static_library(
  'views',
  files(
    'atlas-cards.c',
    'atlas-layout.c',
    'atlas-painter.c',
    'atlas-routes.c',
    'card.c',
    'easel.c',
    'layer-chart.c',
    'ledger-painter.c',
    'node-card.c',
    'path-table.c',
    'stamps.c',
    'steps-painter.c',
    'tree-caption.c',
    'tree-folds.c',
    'tree-inset.c',
    'tree-layout.c',
    'tree-painter.c',
  ),
  dependencies: [boards_dep],
)
views_dep = declare_dependency(link_with: views_lib, dependencies: [boards_dep])
