#include "board/game/game-status.h"

#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

#define TEXT_SIZE 16

const Position *scene_described_position(const Scene *scene)
{
    return scene->show_move && scene->progress < 1 ? scene->from : scene->to;
}

static gboolean is_illegal(const Position *position)
{
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(position);
    return diagnosis->verdict == VERDICT_ILLEGAL;
}

gboolean game_in_progress(const Position *position)
{
    return !position_is_goal(position) && !is_illegal(position);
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

void draw_game_status(const GamePainter *painter, Rect area)
{
    const Position *position = scene_described_position(painter->scene);
    const Palette *palette = painter->scene->palette;
    g_autofree char *text = game_status_text(position);
    gboolean illegal = is_illegal(position), over = position_is_goal(position);
    Value outcome = position_outcome(position);
    GameTextStyle style = {TEXT_SIZE, PANGO_WEIGHT_BOLD, illegal ? palette->danger : palette->text,
                           0.5};

    fill_rounded(painter->cr, area, area.height / 2,
                 colour_faded(over && !illegal ? palette->success : palette->text,
                              over && !illegal ? 0.2 : 0.07));
    area = rect_grown(area, -8);
    if (illegal || (over && outcome == 0))
        game_painter_write(painter, text, area, style);
    else
        game_painter_write_with_token(
            painter, over ? value_winner(outcome) : position_to_move(position), text, area, style);
}
