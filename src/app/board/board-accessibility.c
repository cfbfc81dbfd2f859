#include "app/board/board-accessibility.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "board/speech.h"
#include "model/tab/narration.h"

#include <glib/gi18n.h>

static const Board *board_kind(const BoardAccessibility *accessibility)
{
    return accessibility->controller->interaction.board;
}

static char *name_of(const BoardAccessibility *accessibility)
{
    const Scene *scene = &accessibility->controller->scene;
    ItemId focused = scene->handling.focused;
    if (focused == NO_ITEM || scene_controller_is_away(accessibility->controller))
        return g_strdup(_("Board"));
    g_autofree char *item = board_kind(accessibility)->describe_item(scene, focused);
    return g_strdup_printf(focused == scene->handling.selected && scene->handling.blamed == 0
                               ? _("Board: %s, selected")
                               : _("Board: %s"),
                           item);
}

static void tell_latest(const BoardAccessibility *accessibility, GString *speech)
{
    if (scene_controller_is_away(accessibility->controller)) {
        g_auto(Narration) caption = narrate_caption(accessibility->tab);
        speech_say(speech, "%s", caption.detail != NULL ? caption.detail : "");
        speech_say(speech, "%s", caption.headline != NULL ? caption.headline : "");
        return;
    }
    g_autofree char *move =
        speech_latest_move(board_kind(accessibility), &accessibility->controller->scene);
    if (move != NULL)
        speech_say(speech, _("Latest move: %s"), move);
}

static char *account_of(const BoardAccessibility *accessibility)
{
    GString *speech = g_string_new(NULL);
    tell_latest(accessibility, speech);
    board_kind(accessibility)->describe_position(&accessibility->controller->scene, speech);
    return g_string_free(speech, FALSE);
}

static void describe(const BoardAccessibility *accessibility)
{
    const Board *board = board_kind(accessibility);
    const char *keys = accessibility->editing ? board->edit_keys : board->play_keys;
    const char *help = accessibility->editing ? board->edit_help : board->play_help;
    g_autoptr(GString) description = g_string_new(accessibility->account);

    if (accessibility->teaching)
        speech_say(description, "%s", _(keys != NULL ? keys : help));
    announcer_describe(accessibility->view, description->str);
}

/* Typing changes the board at every key, and the step of a search has a sentence of its own. */
static gboolean is_news_elsewhere(const BoardAccessibility *accessibility)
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
    gboolean switched = accessibility->account == NULL || editing != accessibility->editing;
    gboolean changed = replace(&accessibility->account, account_of(accessibility));

    if (replace(&accessibility->name, name_of(accessibility)))
        name_control(accessibility->view, accessibility->name);
    if (!changed && !switched)
        return;
    accessibility->editing = editing;
    accessibility->teaching = switched || !gtk_widget_is_focus(accessibility->view);
    describe(accessibility);
    if (changed && is_news_elsewhere(accessibility))
        announce(accessibility->view, accessibility->account);
}

void board_accessibility_rest(BoardAccessibility *accessibility)
{
    accessibility->teaching = TRUE;
    if (accessibility->account != NULL)
        describe(accessibility);
}

void board_accessibility_clear(BoardAccessibility *accessibility)
{
    g_clear_pointer(&accessibility->name, g_free);
    g_clear_pointer(&accessibility->account, g_free);
}
