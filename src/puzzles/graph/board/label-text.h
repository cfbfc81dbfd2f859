/* What the labels of a graph say, and the most that they will say at any step of a search. */
#pragma once

#include "puzzles/graph/board/geometry.h"

/* Whether the scene points out a fault of the heuristic. A student who plays or practises is left
 * to find it, and so is the reader of any export but one of Set Up. */
gboolean shows_faults(const Scene *scene);
/* Whether it marks the edge that Set Up names as making h inconsistent. */
gboolean shows_inconsistency(const Scene *scene);

/* "#2", "#2, #4" or, after more visits, the first and the latest. */
char *visits_text(StateMark mark);
/* The width of the badge that holds that text. */
double visits_width(StateMark mark, double height);

/* Such as "g = 140". */
char *figure_text(char letter, Cost value);
/* "h = 5", with an exclamation mark if that is too high and the scene shows faults. */
char *node_estimate_text(const Scene *scene, NodeId node);

/* The greatest values that a node has in a search. `g` and `f` are -1 if it is never open. */
typedef struct {
    double number, visits, g, f; /* Visits are counted within one round. */
} Peak;

/* Returns a Peak for each node. `costs` is set to the costs to show, which include h in a scene
 * that has no search. */
Peak *list_peaks(const Scene *scene, MarkedCosts *costs);

/* The most decimals that a g or an f of the scene's search can have. */
guint count_decimals(const Scene *scene);

/* Estimates in font sizes, for the labels' face. */
double label_width(const char *text);
double figure_width(Cost peak, guint decimals);
