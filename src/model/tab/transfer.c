#include "model/tab/transfer.h"

/* Going through its text drops what a document cannot hold, such as coins on the pans. */
static Position *as_documents_hold(const Position *position)
{
    const Notation *notation = &position_puzzle(position)->notation;
    g_autofree char *text = notation->format(position);
    Position *read = notation->read(position, text, NULL);
    return read != NULL ? read : position_ref(position);
}

/* A document does not record where a token stands, so it must not have moved. */
gboolean transfer_can_use_as_start(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    return !position_equal(shown, edg_setup_start(edg_tab_setup(tab))) &&
           (!edg_tab_puzzle(tab)->moves_a_token ||
            (edg_tab_mode(tab) == MODE_PLAY && play_state(edg_tab_play(tab))->moves->len == 0));
}

void transfer_use_as_start(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    g_autoptr(Position) start =
        edg_tab_puzzle(tab)->moves_a_token ? position_ref(shown) : as_documents_hold(shown);
    edg_setup_replace(edg_tab_setup(tab), start);
}

/* Returns the moves from the run's start to the shown position, or NULL if they are not known. */
static GArray *moves_to_shown(EdgRun *run)
{
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    if (edg_run_shows_node(run) && edg_run_node(run) != NO_TREE_NODE)
        recording_trail(edg_run_recording(run), edg_run_node(run), moves);
    else if (edg_run_shows_move(run))
        g_array_append_vals(moves, edg_run_answer(run)->result.moves->data,
                            playback_move(edg_run_playback_of(run, TIMELINE_SOLUTION)));
    g_autoptr(Position) reached =
        position_along(edg_run_start(run), (const void *)moves->data, moves->len);
    return position_equal(reached, edg_run_shown_position(run)) ? g_steal_pointer(&moves) : NULL;
}

/* A token can only be put somewhere by moving it there. If the way is not known, it stays where the
 * run began. */
static void play_token_from_here(EdgTab *tab)
{
    const PlayState *played = play_state(edg_tab_play(tab));
    EdgRun *run = edg_tab_run(tab);
    gboolean continues = position_equal(edg_run_start(run), played->position);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    g_autoptr(GArray) further = moves_to_shown(run);
    if (continues)
        g_array_append_vals(moves, played->moves->data, played->moves->len);
    if (further != NULL)
        g_array_append_vals(moves, further->data, further->len);
    edg_tab_begin_play(tab, continues ? played->start : edg_run_start(run),
                       (const void *)moves->data, moves->len);
}

gboolean transfer_can_play_from_here(EdgTab *tab)
{
    return edg_tab_mode(tab) == MODE_WATCH && edg_run_practice(edg_tab_run(tab)) == NULL;
}

void transfer_play_from_here(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    if (edg_tab_puzzle(tab)->moves_a_token) {
        play_token_from_here(tab);
        return;
    }
    const Position *start = edg_setup_start(edg_tab_setup(tab));
    g_autoptr(Position) origin =
        position_equal(shown, start) ? position_ref(start) : as_documents_hold(shown);
    edg_tab_begin_play(tab, origin, NULL, 0);
}
