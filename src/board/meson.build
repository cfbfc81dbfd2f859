board_deps = [study_dep, paint_dep]
board_lib = static_library(
  'board',
  files(
    'board.c',
    'camera.c',
    'game/evaluation-panel.c',
    'game/game-layout.c',
  'game/game-legend.c',
    'game/game-painter.c',
    'game/game-status.c',
    'game/move-value-label.c',
    'interaction.c',
    'layout.c',
    'line-batch.c',
    'motion.c',
    'piece-style.c',
    'pieces.c',
    'speech.c',
  ),
  dependencies: board_deps,
)
board_dep = declare_dependency(link_with: board_lib, dependencies: board_deps)
