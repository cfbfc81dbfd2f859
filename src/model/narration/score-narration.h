/* What the score card of Play says, in translated plain text. */
#pragma once

#include "model/tab/play.h"

typedef struct {
    char *value;
    const char *caption;
    const char *meaning; /* A sentence for a tooltip. */
} ScoreFigure;

typedef struct {
    ScoreFigure played;
    ScoreFigure target;   /* What to compare that with, such as the fewest moves. */
    char *record_caption; /* Names the record, or says why this play-through cannot set one. */
    char *record;
    gboolean has_record;
    gboolean is_new_best;
} Score;

Score narrate_score(const Play *play);
void score_clear(Score *score);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Score, score_clear)

/* In a game without winners, falling short of the best value is like a loss: it is praised only if
 * it beats an earlier value. */
Award award_to_celebrate(const Play *play);

/* "0:07", "12:30" or "1:02:03". */
char *clock_text(guint seconds);
