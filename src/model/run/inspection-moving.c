/* What moves the cursor: playback, peeking at a node, and Practice. */
#include "model/run/inspection-private.h"

static void peek(EdgInspection *self, const void *state, TreeIndex node)
{
    g_autoptr(Position) position =
        position_with_state(edg_workbench_position(self->workbench), state);
    edg_inspection_seek(self, playback_move(edg_inspection_playback(self)));
    position_set(&self->peeked, position);
    self->peeked_node = node;
    inspection_announce_move(self);
}

static gboolean awaits_pick(EdgInspection *self)
{
    return self->practice != NULL && self->practice->question != NULL;
}

static void follow_practice(EdgInspection *self)
{
    g_clear_pointer(&self->peeked, position_unref);
    if (self->practice != NULL)
        playback_seek(&self->playback, practice_cursor(self->practice) - 1);
    inspection_announce_change(self);
}

void edg_inspection_choose_node(EdgInspection *self, TreeIndex node)
{
    if (!awaits_pick(self)) {
        peek(self, trace_state(self->recording->trace, node), node);
        return;
    }
    practice_pick_node(self->practice, node);
    follow_practice(self);
}

void edg_inspection_choose_state(EdgInspection *self, const void *state)
{
    if (!awaits_pick(self)) {
        peek(self, state, NO_TREE_NODE);
        return;
    }
    practice_pick_state(self->practice, state);
    follow_practice(self);
}

void edg_inspection_choose_candidate(EdgInspection *self, guint index)
{
    practice_pick_candidate(self->practice, index);
    follow_practice(self);
}

const Practice *edg_inspection_practice(EdgInspection *self)
{
    return self->practice;
}

gboolean edg_inspection_conceals_values(EdgInspection *self)
{
    return self->practice != NULL && self->practice->quiz != NULL;
}

gboolean edg_inspection_can_practise(EdgInspection *self)
{
    return inspection_follows_search(self);
}

void edg_inspection_set_practising(EdgInspection *self, gboolean practising)
{
    g_clear_pointer(&self->practice, practice_free);
    if (practising && inspection_follows_search(self))
        self->practice = practice_new(self->recording, self->cursor);
    follow_practice(self);
}

void edg_inspection_go_to(EdgInspection *self, Instant cursor)
{
    playback_seek(&self->playback, cursor - 1);
    edg_inspection_set_timeline(self, TIMELINE_SEARCH);
}

gboolean edg_inspection_rewind(EdgInspection *self)
{
    gboolean away = edg_inspection_holds_board(self) || edg_workbench_is_replaying(self->workbench);
    if (self->practice != NULL)
        edg_inspection_set_practising(self, FALSE);
    if (away)
        edg_inspection_seek(self, 0);
    return away;
}

const Playback *edg_inspection_playback(EdgInspection *self)
{
    return self->timeline == TIMELINE_SEARCH ? &self->playback
                                             : edg_workbench_playback(self->workbench);
}

void edg_inspection_toggle_playback(EdgInspection *self)
{
    if (self->timeline == TIMELINE_SOLUTION) {
        edg_workbench_toggle_playback(self->workbench);
        return;
    }
    playback_toggle(&self->playback);
    inspection_played(self);
}

/* A step of the search is no animation, so it is taken at once. */
void edg_inspection_step(EdgInspection *self, int steps)
{
    if (self->timeline == TIMELINE_SOLUTION)
        edg_workbench_step(self->workbench, steps);
    else
        edg_inspection_seek(self, MAX(0, (int)playback_move(&self->playback) + steps));
}

void edg_inspection_seek(EdgInspection *self, guint step)
{
    if (self->timeline == TIMELINE_SOLUTION) {
        edg_workbench_seek(self->workbench, step);
        return;
    }
    playback_seek(&self->playback, step);
    inspection_played(self);
}

void edg_inspection_choose_speed(EdgInspection *self, guint speed)
{
    edg_inspection_choose_speed_of(self, self->timeline, speed);
}

int edg_inspection_speed_of(EdgInspection *self, Timeline timeline)
{
    const Playback *playback =
        timeline == TIMELINE_SOLUTION ? edg_workbench_playback(self->workbench) : &self->playback;
    return playback->speed_chosen ? (int)playback->speed : -1;
}

void edg_inspection_choose_speed_of(EdgInspection *self, Timeline timeline, guint speed)
{
    if (timeline == TIMELINE_SOLUTION) {
        edg_workbench_choose_speed(self->workbench, speed);
        return;
    }
    playback_choose_speed(&self->playback, speed);
    inspection_played(self);
}

void edg_inspection_advance(EdgInspection *self, double seconds)
{
    if (self->timeline == TIMELINE_SOLUTION) {
        edg_workbench_advance(self->workbench, seconds);
        return;
    }
    playback_advance(&self->playback, seconds);
    inspection_played(self);
}
