views_lib = static_library(
  'views',
  files(
    'card.c',
    'layers/chart.c',
    'node-card.c',
    'state-graph/cards.c',
    'state-graph/layout.c',
    'state-graph/painter.c',
    'state-graph/routes.c',
    'steps/detail-table-painter.c',
    'steps/painter.c',
    'thumbnail-cache.c',
    'tree/caption.c',
    'tree/folds.c',
    'tree/inset.c',
    'tree/layout.c',
    'tree/painter.c',
    'view-context.c',
  ),
  dependencies: [board_dep],
)
views_dep = declare_dependency(link_with: views_lib, dependencies: [board_dep])
