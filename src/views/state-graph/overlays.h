/* What a state graph draws over a card or a dot, besides the marks of a search. */
#pragma once

#include "paint/marks.h"
#include "study/state-graph/trail.h"

/* In pixels. A mark fills anything smaller, and a dot this large shows its board. */
#define LEAST_CARD_SIZE 22

/* These are in the order of a legend. */
typedef enum {
    OVERLAY_ALTERNATIVE, /* The state is on a shortest solution other than the one played. */
    OVERLAY_BEYOND,
    OVERLAY_CYCLE,
    OVERLAY_LEADS_FURTHER,
    OVERLAY_UNSAFE,
    OVERLAY_UNREACHABLE,
    STATE_OVERLAYS
} StateOverlay;

typedef struct {
    const char *name; /* Untranslated. */
    void (*draw)(cairo_t *cr, const Palette *palette, Frame frame);
} StateOverlayInfo;

extern const StateOverlayInfo state_overlays[STATE_OVERLAYS];

/* Returns a bit for each overlay that the graph has. `trail` is NULL unless solutions are shown. */
guint state_graph_overlays(const StateGraph *graph, const StateGraphTrail *trail);

Colour state_graph_alternative_colour(const Palette *palette);
Colour state_graph_cycle_colour(const Palette *palette);
