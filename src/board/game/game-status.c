#include "board/game/game-status.h"

#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

const Position *scene_described_position(const Scene *scene)
{
    return scene->show_move && scene->progress < 1 ? scene->from : scene->to;
}

gboolean game_is_illegal(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->verdict == VERDICT_ILLEGAL;
}

gboolean game_in_progress(const Position *position)
{
    return !position_is_goal(position) && !game_is_illegal(position);
}

char *game_refusal(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return g_strdup(diagnosis->reason);
    return position_is_goal(position) ? game_over_text(position) : NULL;
}

char *game_status_text(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    if (diagnosis->verdict == VERDICT_ILLEGAL)
        return g_strdup(diagnosis->fault);
    if (position_is_goal(position))
        return ending_text(position);
    return g_strdup_printf(_("%s to move"), player_name(position, position_to_move(position)));
}
