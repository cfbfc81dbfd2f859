/* Keeps the scene in step with a tab: the point of the solution's playback or else a glide, from
 * what was last shown to the position or to the state that the inspection holds. */
#pragma once

#include "board/interaction.h"
#include "model/run/inspection.h"

typedef struct {
    Scene scene;
    Interaction interaction;
    gboolean animated;

    /* Private. */
    EdgInspection *inspection;
    EdgWorkbench *workbench;
    GArray *trail;
    Position *from;
    Position *to;
    Move hint;
    double glide;
    double glide_seconds;
} Stage;

Stage stage_new(EdgInspection *inspection, const Board *board);
void stage_clear(Stage *stage);

/* Brings the scene up to date. */
void stage_compose(Stage *stage);

/* Whether the board shows anything but the position itself. */
gboolean stage_is_away(const Stage *stage);

gboolean stage_is_gliding(const Stage *stage);
void stage_advance(Stage *stage, double seconds);

/* Ends any glide, since input acts on the board at rest. */
void stage_settle(Stage *stage);

/* Carries out the edit or the moves of an intent. */
void stage_carry_out(Stage *stage, const Intent *intent);
