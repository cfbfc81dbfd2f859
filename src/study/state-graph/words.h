/* An atlas in words. All of it is translated plain text that the caller frees. */
#pragma once

#include "study/state-graph/trail.h"

/* "32 states in all · 12 unsafe · 16 reachable" */
char *atlas_describe_size(const Atlas *atlas);

/* How a complete atlas is drawn, or why another is not. */
char *atlas_describe_drawing(const Atlas *atlas);

/* "The 4 shortest solutions are marked." */
char *atlas_describe_solutions(const Atlas *atlas);

/* What the marks of a search mean, or else those of the trail, which may be NULL. */
char *atlas_describe_marks(const Atlas *atlas, const AtlasTrail *trail, gboolean of_search);

/* Its text and its depth, on lines of their own. */
char *atlas_describe_state(const Atlas *atlas, guint state);

/* Its cost or its move; NULL if there is nothing to tell. */
char *atlas_label_edge(const Atlas *atlas, guint edge);
