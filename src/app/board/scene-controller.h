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
} SceneController;

SceneController scene_controller_new(EdgInspection *inspection, const Board *board);
void scene_controller_clear(SceneController *controller);

/* Brings the scene up to date. */
void scene_controller_compose(SceneController *controller);

/* Whether the board shows anything but the position itself. */
gboolean scene_controller_is_away(const SceneController *controller);

gboolean scene_controller_is_gliding(const SceneController *controller);
void scene_controller_advance(SceneController *controller, double seconds);

/* Ends any glide, since input acts on the board at rest. */
void scene_controller_settle(SceneController *controller);

/* Carries out the edit or the moves of an intent. */
void scene_controller_carry_out(SceneController *controller, const Intent *intent);
