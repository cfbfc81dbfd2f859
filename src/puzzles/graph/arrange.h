#pragma once

#include "puzzle/position.h"

#include <gio/gio.h>

/* A layout by Graphviz or, with a remark on why not, the plain one. It blocks. */
GArray *graph_arrange(const Position *position, GCancellable *cancellable, char **remark);
