/* Keeps the scene in step with a workbench: the point of the playback or, outside playback, a glide
 * from what was last shown to the position. */
#pragma once

#include "boards/interaction.h"
#include "model/workbench.h"

typedef struct {
    Scene scene;
    Interaction interaction;
    gboolean animated;

    /* Private. */
    EdgWorkbench *workbench;
    Position *from;
    Position *to;
    Move hint;
    double glide;
    double glide_seconds;
} Stage;

Stage stage_new(EdgWorkbench *workbench, const Board *board);
void stage_clear(Stage *stage);

/* Brings the scene up to date. */
void stage_compose(Stage *stage);

gboolean stage_is_moving(const Stage *stage);
void stage_advance(Stage *stage, double seconds);

/* Ends any glide, since input acts on the board at rest. */
void stage_settle(Stage *stage);

/* Carries out the edit or the moves of an intent. */
void stage_carry_out(Stage *stage, const Intent *intent);
