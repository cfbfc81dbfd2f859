/* Paints an atlas on any cairo surface. */
#pragma once

#include "paint/marks.h"
#include "study/state-graph/trail.h"
#include "views/state-graph/layout.h"
#include "views/view-context.h"

/* Zeroed, it shows the bare graph. */
typedef struct {
    const AtlasTrail *trail; /* The solution being played. It brings out all the shortest too. */
    gboolean shows_search;   /* The survey's marks take the place of the solutions'. */
    const Survey *survey;
    const void *in_hand; /* A state, or NULL. */
} AtlasMarks;

Standing atlas_standing(const Atlas *atlas, const AtlasMarks *marks, guint state);
gboolean atlas_edge_is_played(const Atlas *atlas, const AtlasMarks *marks, guint edge);

void atlas_draw(cairo_t *cr, const Easel *easel, const AtlasLayout *layout,
                const AtlasMarks *marks);

/* What goes over a plain card: on a shortest solution other than the one played, and beyond the
 * goal. */
void atlas_draw_alternative(cairo_t *cr, const Palette *palette, Frame frame);
void atlas_draw_veil(cairo_t *cr, const Palette *palette, Frame frame);
