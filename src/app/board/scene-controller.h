/* Keeps a board's scene up to date with a tab. The scene is a frame of the solution's playback, or
 * of an animation towards the tab's position or the run's current node. */
#pragma once

#include "board/interaction.h"
#include "model/tab/tab.h"

typedef struct {
    EdgTab *tab;
    EdgRun *run;
    Scene scene;
    Interaction interaction;
    gboolean animated;
    gboolean keeps_start; /* The scene is that of Set Up, whatever the mode of the tab. */
    gint64 panned_at;     /* When the user last panned or zoomed, in monotonic time. */

    /* Private. */
    gboolean applies_stroke; /* The current change comes from the stroke that is under way. */
    gboolean stroke_has_edited;
    Mode mode;
    GArray *trail;
    Position *from;
    Position *to;
    Position *origin;
    Move hint;
    double progress;
    double duration;
} SceneController;

SceneController scene_controller_new(EdgTab *tab, EdgRun *run, const Board *board);
void scene_controller_clear(SceneController *self);

/* Brings the scene up to date. */
void scene_controller_update(SceneController *self);

/* The mode that the scene is of. */
Mode scene_controller_mode(const SceneController *self);

/* Whether the tab is in Watch, where the board shows the run and takes no edits or moves. */
gboolean scene_controller_shows_run(const SceneController *self);

gboolean scene_controller_is_animating(const SceneController *self);
void scene_controller_advance(SceneController *self, double seconds);

/* Jumps to the end of any animation, so that input acts on the final position. */
void scene_controller_skip_animation(SceneController *self);

/* Applies the edit or the moves of an intent to the tab. */
void scene_controller_apply(SceneController *self, const Intent *intent);

/* Like interaction_press(). */
void scene_controller_press(SceneController *self, Point point);
/* Like interaction_cancel(), and takes back the edits of a stroke that is under way. */
gboolean scene_controller_cancel(SceneController *self);
