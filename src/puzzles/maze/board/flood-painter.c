#include "puzzles/maze/board/flood-painter.h"

void maze_draw_flood(G_GNUC_UNUSED cairo_t *cr, G_GNUC_UNUSED const Scene *scene,
                     G_GNUC_UNUSED const MazeLayout *layout, G_GNUC_UNUSED Layer layer)
{
}

char *maze_describe_flooded_cell(G_GNUC_UNUSED const Scene *scene, G_GNUC_UNUSED MazeCell cell)
{
    return NULL;
}
