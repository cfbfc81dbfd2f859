boards_sources = files('interaction.c', 'registry.c')
subdir('coins')
subdir('graph')
subdir('hanoi')
subdir('river')
subdir('sliding')

boards_lib = static_library('boards', boards_sources, dependencies: [study_dep, paint_dep])
boards_dep = declare_dependency(link_with: boards_lib, dependencies: [study_dep, paint_dep])
