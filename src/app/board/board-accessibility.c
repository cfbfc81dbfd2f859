#include "app/board/board-accessibility.h"

#include "app/a11y/announcer.h"
#include "app/a11y/naming.h"
#include "board/speech.h"
#include "model/tab/narration.h"

#include <glib/gi18n.h>

static const Board *voice_board(const BoardVoice *voice)
{
    return voice->stage->interaction.board;
}

static char *name_of(const BoardVoice *voice)
{
    const Scene *scene = &voice->stage->scene;
    ItemId focused = scene->handling.focused;
    if (focused == NO_ITEM || stage_is_away(voice->stage))
        return g_strdup(_("Board"));
    g_autofree char *item = voice_board(voice)->describe_item(scene, focused);
    return g_strdup_printf(focused == scene->handling.selected && scene->handling.blamed == 0
                               ? _("Board: %s, selected")
                               : _("Board: %s"),
                           item);
}

static void tell_latest(const BoardVoice *voice, GString *speech)
{
    if (stage_is_away(voice->stage)) {
        g_auto(Narration) caption = narrate_caption(voice->inspection);
        speech_say(speech, "%s", caption.detail != NULL ? caption.detail : "");
        speech_say(speech, "%s", caption.headline != NULL ? caption.headline : "");
        return;
    }
    g_autofree char *move = speech_latest_move(voice_board(voice), &voice->stage->scene);
    if (move != NULL)
        speech_say(speech, _("Latest move: %s"), move);
}

static char *account_of(const BoardVoice *voice)
{
    GString *speech = g_string_new(NULL);
    tell_latest(voice, speech);
    voice_board(voice)->describe_position(&voice->stage->scene, speech);
    return g_string_free(speech, FALSE);
}

static void describe(const BoardVoice *voice)
{
    const Board *board = voice_board(voice);
    const char *keys = voice->editing ? board->edit_keys : board->play_keys;
    const char *help = voice->editing ? board->edit_help : board->play_help;
    g_autoptr(GString) description = g_string_new(voice->account);

    if (voice->teaching)
        speech_say(description, "%s", _(keys != NULL ? keys : help));
    announcer_describe(voice->view, description->str);
}

/* Typing changes the board at every key, and the step of a search has a sentence of its own. */
static gboolean is_news_elsewhere(const BoardVoice *voice)
{
    GtkRoot *root = gtk_widget_get_root(voice->view);
    GtkWidget *focus = root != NULL ? gtk_root_get_focus(root) : NULL;
    return focus != NULL && focus != voice->view && !GTK_IS_EDITABLE(focus) &&
           (edg_inspection_timeline(voice->inspection) == TIMELINE_SOLUTION ||
            edg_inspection_is_peeking(voice->inspection));
}

/* Takes the text. */
static gboolean replace(char **slot, char *text)
{
    g_autofree char *old = *slot;
    *slot = text;
    return g_strcmp0(old, text) != 0;
}

void board_voice_update(BoardVoice *voice)
{
    if (playback_is_moving(edg_inspection_playback(voice->inspection)))
        return;
    gboolean editing = voice->stage->scene.editing;
    gboolean switched = voice->account == NULL || editing != voice->editing;
    gboolean changed = replace(&voice->account, account_of(voice));

    if (replace(&voice->name, name_of(voice)))
        name_control(voice->view, voice->name);
    if (!changed && !switched)
        return;
    voice->editing = editing;
    voice->teaching = switched || !gtk_widget_is_focus(voice->view);
    describe(voice);
    if (changed && is_news_elsewhere(voice))
        announce(voice->view, voice->account);
}

void board_voice_rest(BoardVoice *voice)
{
    voice->teaching = TRUE;
    if (voice->account != NULL)
        describe(voice);
}

void board_voice_clear(BoardVoice *voice)
{
    g_clear_pointer(&voice->name, g_free);
    g_clear_pointer(&voice->account, g_free);
}
