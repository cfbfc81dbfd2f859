#include "model/tab/transfer.h"

#include "puzzle/way.h"

#include "search/constraints.h"

#include <glib/gi18n.h>

/* Going through its text drops what a document cannot hold, such as coins on the pans. */
static Position *as_documents_hold(const Position *position)
{
    const Notation *notation = &position_puzzle(position)->notation;
    g_autofree char *text = notation->format(position);
    g_autoptr(Position) read = notation->read(position, text, NULL);
    return read != NULL ? position_with_state(read, read->state) : position_ref(position);
}

/* A document does not record where a token stands, so it must not have moved. */
gboolean transfer_can_use_as_start(EdgTab *tab)
{
    const PlayState *played = play_state(edg_tab_play(tab));
    return edg_tab_mode(tab) == MODE_PLAY &&
           !position_equal(played->position, edg_setup_start(edg_tab_setup(tab))) &&
           (!edg_tab_puzzle(tab)->moves_a_token || played->moves->len == 0);
}

void transfer_use_as_start(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    g_autoptr(Position) start =
        edg_tab_puzzle(tab)->moves_a_token ? position_ref(shown) : as_documents_hold(shown);
    /* Setting the same start again would put the moves aside, with no edit to undo. */
    if (position_equal(start, edg_setup_start(edg_tab_setup(tab))))
        edg_tab_set_mode(tab, MODE_SETUP);
    else
        edg_setup_replace(edg_tab_setup(tab), start);
}

gboolean transfer_play_has_own_puzzle(EdgTab *tab)
{
    return play_line(edg_tab_play(tab))->origin != NULL;
}

void transfer_use_plays_puzzle(EdgTab *tab)
{
    g_autoptr(Position) origin = position_ref(play_state(edg_tab_play(tab))->start);
    edg_setup_replace(edg_tab_setup(tab), origin);
}

static gboolean leads_to(const Position *from, const GArray *moves, const Position *to)
{
    g_autoptr(Position) reached = position_ref(from);
    for (guint i = 0; reached != NULL && i < moves->len; i++) {
        g_autoptr(Position) before = reached;
        reached = position_after(before, g_array_index(moves, Move, i));
    }
    return reached != NULL && position_equal(reached, to);
}

/* Returns the moves from the run's start to the shown position, or NULL if none lead there. A
 * clicked state has no trail, and that of a backward search starts at the goal. */
static GArray *moves_to_shown(EdgRun *run)
{
    const Position *start = edg_run_start(run), *shown = edg_run_shown_position(run);
    g_autoptr(GArray) moves = g_array_new(FALSE, FALSE, sizeof(Move));
    if (edg_run_shows_node(run) && edg_run_node(run) != NO_TREE_NODE)
        recording_trail(edg_run_recording(run), edg_run_node(run), moves);
    else if (edg_run_shows_move(run))
        g_array_append_vals(moves, edg_run_answer(run)->result.moves->data,
                            playback_move(edg_run_playback_of(run, TIMELINE_SOLUTION)));
    return leads_to(start, moves, shown) ? g_steal_pointer(&moves)
                                         : position_find_way(start, shown);
}

/* A token can only be put somewhere by moving it there. */
static void play_token_from_here(EdgTab *tab)
{
    const PlayState *played = play_state(edg_tab_play(tab));
    EdgRun *run = edg_tab_run(tab);
    gboolean continues = position_equal(edg_run_start(run), played->position);
    g_autoptr(GArray) moves = moves_to_shown(run);
    if (moves == NULL) {
        edg_tab_notify(tab, _("No moves lead there from the start"));
        return;
    }
    if (continues)
        g_array_prepend_vals(moves, played->moves->data, played->moves->len);
    edg_tab_begin_play(tab, continues ? played->start : edg_run_start(run),
                       (const void *)moves->data, moves->len);
}

static void play_pieces_from_here(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    gboolean has_advanced = !position_equal(shown, edg_run_start(edg_tab_run(tab)));
    g_autoptr(Position) origin = as_documents_hold(shown);
    edg_tab_begin_play(tab, origin, NULL, 0);
    if (has_advanced)
        edg_tab_note_help(tab);
}

/* After Solve from Here the board shows the played position, whose moves should not be lost. */
static gboolean shows_played_position(EdgTab *tab)
{
    const PlayState *played = play_state(edg_tab_play(tab));
    return position_equal(edg_tab_shown_position(tab), played->position) &&
           position_equal(edg_run_start(edg_tab_run(tab)), played->position) &&
           !position_equal(played->position, played->start);
}

static gboolean shows_rejected_move(EdgTab *tab)
{
    const Position *shown = edg_tab_shown_position(tab);
    const Problem *problem = position_problem(shown);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(shown);
    if (position_equal(shown, edg_run_start(edg_tab_run(tab))))
        return FALSE;
    return diagnosis->verdict == VERDICT_ILLEGAL ||
           (problem_has(problem, TRAIT_PLACES_PIECES) &&
            !problem->constraints->is_consistent(problem->space.rules, shown->state));
}

gboolean transfer_can_play_from_here(EdgTab *tab)
{
    return edg_tab_mode(tab) == MODE_WATCH && edg_run_practice(edg_tab_run(tab)) == NULL;
}

void transfer_play_from_here(EdgTab *tab)
{
    if (shows_rejected_move(tab))
        edg_tab_notify(tab, _("Play cannot begin at a position that breaks the rules"));
    else if (shows_played_position(tab))
        edg_tab_set_mode(tab, MODE_PLAY);
    else if (edg_tab_puzzle(tab)->moves_a_token)
        play_token_from_here(tab);
    else
        play_pieces_from_here(tab);
}
