boards_lib = static_library(
  'boards',
  files(
    'interaction.c',
    'registry.c',
    'sliding/sliding-board.c',
    'sliding/sliding-layout.c',
    'sliding/sliding-painter.c',
  ),
  dependencies: [puzzles_dep, paint_dep],
)
boards_dep = declare_dependency(link_with: boards_lib, dependencies: [puzzles_dep, paint_dep])
