#include "app/board/board-accessibility.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "board/speech.h"
#include "model/tab/narration.h"

#include <glib/gi18n.h>

static const Board *board_of_view(const BoardAccessibility *accessibility)
{
    return accessibility->controller->interaction.board;
}

static char *name_of(const BoardAccessibility *accessibility)
{
    const Scene *scene = &accessibility->controller->scene;
    ItemId focused = scene->handling.focused;
    if (focused == NO_ITEM || scene_controller_shows_run(accessibility->controller))
        return g_strdup(_("Board"));
    g_autofree char *item = board_of_view(accessibility)->describe_item(scene, focused);
    return g_strdup_printf(focused == scene->handling.selected && scene->handling.blamed == 0
                               ? _("Board: %s, selected")
                               : _("Board: %s"),
                           item);
}

static void describe_latest_move(const BoardAccessibility *accessibility, GString *speech)
{
    if (scene_controller_shows_run(accessibility->controller)) {
        g_auto(Narration) caption = narrate_caption(accessibility->tab);
        speech_say(speech, "%s", caption.detail != NULL ? caption.detail : "");
        speech_say(speech, "%s", caption.headline != NULL ? caption.headline : "");
        return;
    }
    g_autofree char *move =
        speech_latest_move(board_of_view(accessibility), &accessibility->controller->scene);
    if (move != NULL)
        speech_say(speech, _("Latest move: %s"), move);
}

static char *summary_of(const BoardAccessibility *accessibility)
{
    GString *speech = g_string_new(NULL);
    describe_latest_move(accessibility, speech);
    board_of_view(accessibility)->describe_position(&accessibility->controller->scene, speech);
    return g_string_free(speech, FALSE);
}

static void describe(const BoardAccessibility *accessibility)
{
    const Board *board = board_of_view(accessibility);
    const char *keys = accessibility->editing ? board->edit_keys : board->play_keys;
    const char *help = accessibility->editing ? board->edit_help : board->play_help;
    g_autoptr(GString) description = g_string_new(accessibility->summary);

    if (accessibility->describes_keys)
        speech_say(description, "%s", _(keys != NULL ? keys : help));
    announcer_describe(accessibility->view, description->str);
}

/* Typing changes the board at every key, and the step of a search has a sentence of its own. */
static gboolean should_announce(const BoardAccessibility *accessibility)
{
    GtkRoot *root = gtk_widget_get_root(accessibility->view);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    return focus != NULL && focus != accessibility->view && !GTK_IS_EDITABLE(focus) &&
           (edg_run_timeline(edg_tab_run(accessibility->tab)) == TIMELINE_SOLUTION ||
            edg_run_shows_selection(edg_tab_run(accessibility->tab)));
}

/* Takes the text. */
static gboolean replace(char **slot, char *text)
{
    g_autofree char *old = *slot;
    *slot = text;
    return g_strcmp0(old, text) != 0;
}

void board_accessibility_update(BoardAccessibility *accessibility)
{
    if (playback_is_moving(edg_run_playback(edg_tab_run(accessibility->tab))))
        return;
    gboolean editing = accessibility->controller->scene.editing;
    gboolean switched = accessibility->summary == NULL || editing != accessibility->editing;
    gboolean changed = replace(&accessibility->summary, summary_of(accessibility));

    if (replace(&accessibility->name, name_of(accessibility)))
        name_control(accessibility->view, accessibility->name);
    if (!changed && !switched)
        return;
    accessibility->editing = editing;
    accessibility->describes_keys = switched || !gtk_widget_is_focus(accessibility->view);
    describe(accessibility);
    if (changed && should_announce(accessibility))
        announce(accessibility->view, accessibility->summary);
}

void board_accessibility_focus_out(BoardAccessibility *accessibility)
{
    accessibility->describes_keys = TRUE;
    if (accessibility->summary != NULL)
        describe(accessibility);
}

void board_accessibility_clear(BoardAccessibility *accessibility)
{
    g_clear_pointer(&accessibility->name, g_free);
    g_clear_pointer(&accessibility->summary, g_free);
}
