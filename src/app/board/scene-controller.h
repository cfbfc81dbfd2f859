/* Keeps a board's scene in step with a tab. The scene is a point of the solution's playback, or an
 * animation from what was last shown to the tab's position or the run's current node. */
#pragma once

#include "board/interaction.h"
#include "model/tab/tab.h"

typedef struct {
    Scene scene;
    Interaction interaction;
    gboolean animated;

    /* Private. */
    EdgTab *tab;
    EdgRun *run;
    GArray *trail;
    Position *from;
    Position *to;
    Move hint;
    double progress;
    double duration;
} SceneController;

SceneController scene_controller_new(EdgTab *tab, const Board *board);
void scene_controller_clear(SceneController *controller);

/* Brings the scene up to date. */
void scene_controller_update(SceneController *controller);

/* Whether the board shows anything but the position itself. */
gboolean scene_controller_shows_run(const SceneController *controller);

gboolean scene_controller_is_animating(const SceneController *controller);
void scene_controller_advance(SceneController *controller, double seconds);

/* Ends any glide, since input acts on the board at rest. */
void scene_controller_skip_animation(SceneController *controller);

/* Carries out the edit or the moves of an intent. */
void scene_controller_apply(SceneController *controller, const Intent *intent);
