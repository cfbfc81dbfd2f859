search_lib = static_library(
  'search',
  files(
    'astar.c',
    'automatic.c',
    'bfs.c',
    'frontier.c',
    'idastar.c',
    'memory-budget.c',
    'node-store.c',
    'path-stack.c',
    'priority-queue.c',
    'search.c',
    'state-set.c',
    'strategy.c',
    'sweep.c',
    'vector.c',
  ),
  dependencies: [base_dep],
)
search_dep = declare_dependency(link_with: search_lib, dependencies: [base_dep])
