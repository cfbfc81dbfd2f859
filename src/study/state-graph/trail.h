/* The states and edges of an atlas that one solution passes. */
#pragma once

#include "puzzle/answer/answer.h"
#include "study/state-graph/state-graph.h"

typedef struct {
    gboolean *states;
    gboolean *edges;
} AtlasTrail;

/* The answer is solved, and is to the position of the atlas, which is complete. */
AtlasTrail *atlas_trail_new(const Atlas *atlas, const Answer *answer);
void atlas_trail_free(AtlasTrail *trail);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AtlasTrail, atlas_trail_free)

/* Whether some cheapest solution takes an edge that it does not. */
gboolean atlas_trail_has_rivals(const Atlas *atlas, const AtlasTrail *trail);
