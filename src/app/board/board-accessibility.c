#include "app/board/board-accessibility.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "board/speech.h"
#include "model/narration/watch-narration.h"

#include <glib/gi18n.h>

static char *name_of(const BoardAccessibility *self)
{
    const Scene *scene = &self->controller->scene;
    ItemId focused = scene->input_state.focused;
    if (!gtk_widget_get_focusable(self->view))
        return g_strdup(_("Goal"));
    if (focused == NO_ITEM || scene_controller_shows_run(self->controller))
        return g_strdup(_("Board"));
    g_autofree char *item = self->board->describe_item(scene, focused);
    return g_strdup_printf(focused == scene->input_state.selected &&
                                   scene->input_state.at_fault == 0
                               ? _("Board: %s, selected")
                               : _("Board: %s"),
                           item);
}

static void describe_latest_move(const BoardAccessibility *self, GString *speech)
{
    if (scene_controller_shows_run(self->controller)) {
        g_autofree char *cursor = narrate_cursor(self->controller->run);
        speech_say(speech, "%s", cursor != NULL ? cursor : "");
        return;
    }
    g_autofree char *move = speech_latest_move(self->board, &self->controller->scene);
    if (move != NULL)
        speech_say(speech, _("Latest move: %s"), move);
}

static char *summary_of(const BoardAccessibility *self)
{
    GString *speech = g_string_new(NULL);
    describe_latest_move(self, speech);
    self->board->describe_position(&self->controller->scene, speech);
    return g_string_free(speech, FALSE);
}

static void describe(const BoardAccessibility *self)
{
    const Board *board = self->board;
    const char *const keys[MODES] = {
        board->edit_keys != NULL ? board->edit_keys : board->edit_help,
        board->play_keys != NULL ? board->play_keys : board->play_help,
        N_("The arrow keys step, and Space plays or pauses."),
    };
    g_autoptr(GString) description = g_string_new(self->summary);

    if (self->describes_keys && gtk_widget_get_focusable(self->view))
        speech_say(description, "%s", _(keys[self->mode]));
    announcer_describe(self->view, description->str);
}

/* Typing would announce the board at every key, and a search's steps are announced elsewhere.
 * A change of goal is announced by the option that made it. */
static gboolean should_announce(const BoardAccessibility *self)
{
    GtkRoot *root = gtk_widget_get_root(self->view);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    return !self->controller->keeps_start && focus != NULL && focus != self->view &&
           !GTK_IS_EDITABLE(focus) &&
           (self->mode != MODE_WATCH ||
            edg_run_timeline(self->controller->run) == TIMELINE_SOLUTION ||
            edg_run_shows_selection(self->controller->run));
}

/* Takes ownership of `text`, and returns whether it differs from the old one. */
static gboolean replace(char **slot, char *text)
{
    g_autofree char *old = *slot;
    *slot = text;
    return g_strcmp0(old, text) != 0;
}

void board_accessibility_update(BoardAccessibility *self)
{
    Mode mode = scene_controller_mode(self->controller);
    if (mode == MODE_WATCH && playback_is_moving(edg_run_playback(self->controller->run)))
        return;
    gboolean switched = self->summary == NULL || mode != self->mode;
    gboolean changed = replace(&self->summary, summary_of(self));

    if (replace(&self->name, name_of(self)))
        name_control(self->view, self->name);
    if (!changed && !switched)
        return;
    self->mode = mode;
    self->describes_keys = switched || !gtk_widget_is_focus(self->view);
    describe(self);
    if (changed && should_announce(self))
        announce(self->view, self->summary);
}

void board_accessibility_focus_out(BoardAccessibility *self)
{
    self->describes_keys = TRUE;
    if (self->summary != NULL)
        describe(self);
}

void board_accessibility_clear(BoardAccessibility *self)
{
    g_clear_pointer(&self->name, g_free);
    g_clear_pointer(&self->summary, g_free);
}
