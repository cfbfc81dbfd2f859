/* Keeps a growing tree in view. `layout` is the scene's own, and these functions move its spots. */
#pragma once

#include "app/inspector/viewport.h"
#include "views/tree/scene.h"

/* The first nodes of a large tree end up far apart, so this lays them out by themselves for now.
 * Returns FALSE if none can have moved. */
gboolean tree_follow_gather(EdgViewport *viewport, const TreeScene *scene, TreeLayout *layout);

/* Shows all the nodes so far or, once they would be too small to read, those near the current one,
 * which the scene must have. */
void tree_follow_node(EdgViewport *viewport, const TreeScene *scene, TreeLayout *layout);

/* Shows a new tree. A finished one is shown whole if its cards can be made out, and otherwise from
 * its root towards its solution. */
void tree_follow_present(EdgViewport *viewport, const TreeScene *scene, gboolean is_finished);
