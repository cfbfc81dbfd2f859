/* Searches again whenever the start or the query changes, so that Set Up can show the path as the
 * user edits. A search that is under way is left to end, and then only the newest start is
 * searched, so results keep coming during a long drag. */
#pragma once

#include "puzzle/answer/answer.h"
#include "search/trace/flood.h"

#define LIVE_SECONDS 2.0

/* What Set Up shows of an Answer, whose long path would take the main thread too long to free. */
typedef struct {
    Position *start;
    Query query; /* With the limits of a live search. */
    SearchStatus status;
    gboolean is_too_slow; /* It was cut off after LIVE_SECONDS. */
    gboolean omits_flood; /* The flood reached a limit, so the puzzle's own solver answered. */
    gboolean optimal;
    GArray *moves; /* NULL unless it is solved. */
    Cost cost;
    guint64 expanded;
    Flood *flood;                          /* It may be NULL. */
    char *headline, *method, *explanation; /* As in report.h. */
} LiveResult;

typedef struct LiveSearch LiveSearch;

/* `found` is called from the main loop after each new result. */
LiveSearch *live_search_new(void (*found)(void *data), void *data);
void live_search_free(LiveSearch *live);

/* The start's puzzle `floods`. */
void live_search_follow(LiveSearch *live, const Position *start, const Query *query);
/* Abandons the search and drops the result, until the next call of live_search_follow(). */
void live_search_stop(LiveSearch *live);

/* The latest result, or NULL. While a search runs it is of an earlier start or query, but one that
 * shares the board. */
const LiveResult *live_search_result(const LiveSearch *live);
gboolean live_search_is_running(const LiveSearch *live);
