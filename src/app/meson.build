app_deps = [model_dep, views_dep, gtk_dep, adwaita_dep]
app_lib = static_library(
  'app',
  files(
    'application.c',
    'board-canvas.c',
    'board-input.c',
    'board-view.c',
    'inspector/compare-cell.c',
    'inspector/compare-table.c',
    'inspector/compare-view.c',
    'inspector/inspector.c',
    'inspector/legend.c',
    'inspector/tree-view.c',
    'inspector/viewport.c',
    'notice.c',
    'option-row.c',
    'page-actions.c',
    'page.c',
    'position-field.c',
    'position-import.c',
    'search-options.c',
    'stage.c',
    'status-view.c',
    'step-strip.c',
    'strategy-picker.c',
    'text-prompt.c',
    'ticker.c',
    'tool-bar.c',
    'transport-bar.c',
    'window.c',
    'wrap-box.c',
  ),
  resources,
  dependencies: app_deps,
)
# Whole, because nothing refers to the resources but their constructor.
app_dep = declare_dependency(link_whole: app_lib, dependencies: app_deps)
app_main = files('main.c')
