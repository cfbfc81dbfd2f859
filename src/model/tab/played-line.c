#include "model/tab/played-line.h"

/* An undo takes back the user's turn and, in a game, the computer's reply. */
#define MOST_TURNS_UNDONE 2

static guint moves_in_common(MoveLine line, const PlayState *now)
{
    guint same = 0;
    while (same < MIN(line.moves->len, now->moves->len) &&
           g_array_index(line.moves, Move, same) == g_array_index(now->moves, Move, same))
        same++;
    return same;
}

static gboolean has_same_start(MoveLine line, const PlayState *now)
{
    return line.path != NULL && move_line_position(line, 0) == now->start;
}

static gboolean is_on_line(MoveLine line, const PlayState *now)
{
    return has_same_start(line, now) && moves_in_common(line, now) == now->moves->len;
}

guint played_line_follow(MoveLine *line, const Play *play)
{
    const PlayState *now = play_state(play);
    if (is_on_line(*line, now) && play_can_redo(play))
        return line->path->len;

    guint kept = has_same_start(*line, now) ? moves_in_common(*line, now) + 1 : 0;
    if (line->path == NULL)
        *line = (MoveLine){g_ptr_array_new_with_free_func((GDestroyNotify)position_unref),
                           g_array_new(FALSE, FALSE, sizeof(Move))};
    g_array_set_size(line->moves, 0);
    g_array_append_vals(line->moves, now->moves->data, now->moves->len);
    g_ptr_array_set_size(line->path, (int)kept);
    if (kept == 0)
        g_ptr_array_add(line->path, position_ref(now->start));
    for (guint move = line->path->len - 1; move < now->moves->len; move++)
        g_ptr_array_add(line->path, position_after_any(move_line_position(*line, move),
                                                       g_array_index(now->moves, Move, move)));
    return kept;
}

/* Takes one step of undo or redo, unless it leads off the line or across many turns. */
static gboolean step_along(MoveLine line, EdgTab *tab, gboolean back)
{
    const Play *play = edg_tab_play(tab);
    int turns = (int)play_line(play)->turns->len;
    if (!(back ? edg_tab_can_undo : edg_tab_can_redo)(tab))
        return FALSE;
    (back ? edg_tab_undo : edg_tab_redo)(tab);
    /* An undo that reaches the computer's opening turn leaves Play. */
    if (edg_tab_mode(tab) != MODE_PLAY)
        edg_tab_set_mode(tab, MODE_PLAY);

    int crossed = ((int)play_line(play)->turns->len - turns) * (back ? -1 : 1);
    if (is_on_line(line, play_state(play)) && crossed > 0 && crossed <= MOST_TURNS_UNDONE)
        return TRUE;
    (back ? edg_tab_redo : edg_tab_undo)(tab);
    return FALSE;
}

static gboolean computer_opens(const Play *play)
{
    const PlayState *now = play_state(play);
    return position_game(now->start) != NULL &&
           match_is_computer(play_match(play), now, position_to_move(now->start));
}

void played_line_go_to(MoveLine line, EdgTab *tab, guint moves)
{
    const PlayState *now = play_state(edg_tab_play(tab));
    guint wanted = MIN(MAX(moves, computer_opens(edg_tab_play(tab)) ? 1 : 0), line.moves->len);
    gboolean back = wanted < now->moves->len;

    while (back ? now->moves->len > wanted : now->moves->len < wanted) {
        /* Moves that came all at once, as from Watch, have no steps of undo of their own. */
        if (!step_along(line, tab, back)) {
            edg_tab_begin_play(tab, move_line_position(line, 0), (const void *)line.moves->data,
                               wanted);
            return;
        }
    }
}
