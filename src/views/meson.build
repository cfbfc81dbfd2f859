views_lib = static_library(
  'views',
  files(
    'card.c',
    'easel.c',
    'layer-chart.c',
    'stamps.c',
  ),
  dependencies: [boards_dep],
)
views_dep = declare_dependency(link_with: views_lib, dependencies: [boards_dep])
