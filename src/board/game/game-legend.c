#include "board/game/game-legend.h"

#include "board/game/game-status.h"
#include "board/game/move-value-label.h"
#include "puzzle/wording/value-text.h"

#include <glib/gi18n.h>

#define STATUS_SIZE 14
#define NOTE_SIZE 12
#define SMALLEST_SENTENCE 8
#define STAR_RADIUS 6
#define STAR_LEAD 16
#define SPACING 18

static gboolean expects_values(const Scene *scene)
{
    return scene->shows_values && (scene->move_values != NULL || scene->values_pending) &&
           game_in_progress(scene_described_position(scene));
}

static gboolean has_estimates(const Scene *scene)
{
    if (scene->move_values == NULL)
        return scene->look_ahead > 0;
    const GArray *moves = scene->move_values->moves;
    for (guint i = 0; i < moves->len; i++)
        if (move_value_is_estimate(scene, &g_array_index(moves, MoveValue, i)))
            return TRUE;
    return FALSE;
}

char *game_legend_sentence(const Scene *scene)
{
    if (!expects_values(scene) || !scene_has_move_values(scene))
        return NULL;
    if (move_values_all_draw(scene->move_values))
        return g_strdup(_("Every move leads to a draw, with best play"));
    if (!has_estimates(scene))
        return g_strdup(_("The result of each move, with best play after it"));
    const char *max = player_name(scene->to, PLAYER_MAX), *min = player_name(scene->to, PLAYER_MIN);
    guint extra = position_puzzle(scene->to)->game->extra_values_depth;
    if (extra == 0 || scene->look_ahead == 0)
        /* Translators: no-break spaces keep each sign with its player. */
        return g_strdup_printf(_("An estimate for each move: + favours %s, − favours %s"), max,
                               min);
    guint depth =
        scene->move_values != NULL ? scene->move_values->look_ahead : scene->look_ahead + extra;
    return g_strdup_printf(_("An estimate for each move, at depth %u: + favours %s, − favours %s"),
                           depth, max, min);
}

static GameTextStyle note_style(const GamePainter *painter)
{
    return (GameTextStyle){NOTE_SIZE, PANGO_WEIGHT_NORMAL, painter->scene->palette->dim_text, 0};
}

/* Wraps the sentence, and makes it smaller if it has too many lines. Returns its height. */
static double draw_sentence(const GamePainter *painter, Rect area, PangoAlignment alignment)
{
    g_autofree char *text = game_legend_sentence(painter->scene);
    if (text == NULL)
        return 0;
    g_autoptr(PangoLayout) lettering =
        lettering_new(painter->cr, painter->scene->font_family, NOTE_SIZE, PANGO_WEIGHT_NORMAL);
    int height = 0;

    pango_layout_set_text(lettering, text, -1);
    pango_layout_set_width(lettering, pango_units_from_double(area.width));
    pango_layout_set_wrap(lettering, PANGO_WRAP_WORD_CHAR);
    pango_layout_set_alignment(lettering, alignment);
    for (int size = NOTE_SIZE; size >= SMALLEST_SENTENCE; size--) {
        lettering_resize(lettering, size);
        pango_layout_get_pixel_size(lettering, NULL, &height);
        if (height <= area.height + 2)
            break;
    }
    draw_lettering_at(painter->cr, lettering, (Point){area.x, area.y}, note_style(painter).colour);
    return height;
}

/* The parts of a legend other than its sentence. A note that is not needed is NULL. */
typedef struct {
    char *status;
    GameTextStyle status_style;
    gboolean has_token;
    Player player;    /* The winner, or the side to move. */
    const char *star; /* It keeps its room while no star is drawn, so that its row stays still. */
    char *evaluation;
} Notes;

static void notes_clear(Notes *notes)
{
    g_free(notes->status);
    g_free(notes->evaluation);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Notes, notes_clear)

/* A board does not know which side the user is on, so no ending is coloured as a success. */
static Notes notes_of(const GamePainter *painter, const GameLayout *layout)
{
    const Scene *scene = painter->scene;
    const Position *position = scene_described_position(scene);
    const Game *game = position_game(position);
    gboolean illegal = game_is_illegal(position), over = position_is_goal(position);
    Value outcome = position_outcome(position);
    Notes notes = {
        .status = game_status_text(position),
        .status_style = {STATUS_SIZE, PANGO_WEIGHT_BOLD,
                         illegal ? scene->palette->danger : scene->palette->text, 0},
        .has_token = !painter->tokens_are_names && !illegal && (!over || outcome != 0),
        .player = over ? value_winner(outcome) : position_to_move(position),
    };

    if (expects_values(scene) &&
        (scene->move_values == NULL || move_values_differ(scene->move_values)))
        notes.star = _("Best move");
    if (layout->legend_has_evaluation && !illegal && !over) {
        g_autofree char *value = fixed_estimate_text(
            game, game->evaluate(position_problem(position)->space.rules, position->state),
            painter->estimate_decimals);
        /* Translators: the evaluation of the position on the board, without any search. */
        notes.evaluation = g_strdup_printf(_("Rough estimate: %s"), value);
    }
    return notes;
}

static void draw_status(const GamePainter *painter, const Notes *notes, Rect row)
{
    if (notes->has_token)
        game_painter_write_with_token(painter, notes->player, notes->status, row,
                                      notes->status_style);
    else
        game_painter_write(painter, notes->status, row, notes->status_style);
}

static void draw_star_note(const GamePainter *painter, const char *text, Rect row)
{
    if (!scene_has_move_values(painter->scene) || painter->scene->move_values == NULL)
        return;
    draw_best_star(painter, (Point){row.x + STAR_RADIUS, rect_centre(row).y}, STAR_RADIUS);
    game_painter_write(painter, text,
                       (Rect){row.x + STAR_LEAD, row.y, row.width - STAR_LEAD, row.height},
                       note_style(painter));
}

static void draw_as_column(const GamePainter *painter, const Notes *notes, Rect area, guint rows)
{
    Rect row = {area.x, area.y, area.width, LEGEND_ROW};

    draw_status(painter, notes, row);
    row.y += LEGEND_ROW;
    if (notes->evaluation != NULL) {
        game_painter_write(painter, notes->evaluation, row, note_style(painter));
        row.y += LEGEND_ROW;
    }
    row.y +=
        draw_sentence(painter, (Rect){area.x, row.y, area.width, area.height - rows * LEGEND_ROW},
                      PANGO_ALIGN_LEFT);
    if (notes->star != NULL)
        draw_star_note(painter, notes->star, row);
}

/* The status and the notes share a row, which is scaled down if it would be too long. */
static void draw_as_rows(const GamePainter *painter, const Notes *notes, Rect area)
{
    GameTextStyle style = note_style(painter);
    double status =
        ceil((notes->has_token ? game_painter_measure_with_token : game_painter_measure)(
            painter, notes->status, notes->status_style));
    double evaluation = notes->evaluation != NULL
                            ? SPACING + game_painter_measure(painter, notes->evaluation, style)
                            : 0;
    double star = notes->star != NULL
                      ? SPACING + STAR_LEAD + game_painter_measure(painter, notes->star, style)
                      : 0;
    double width = status + evaluation + star, scale = MIN(1, area.width / width);

    save_and_transform(painter->cr,
                       (Point){round(rect_centre(area).x - width * scale / 2),
                               area.y + LEGEND_ROW * (1 - scale) / 2},
                       scale, scale);
    draw_status(painter, notes, (Rect){0, 0, status + 1, LEGEND_ROW});
    if (notes->evaluation != NULL)
        game_painter_write(painter, notes->evaluation,
                           (Rect){status + SPACING, 0, evaluation, LEGEND_ROW}, style);
    if (notes->star != NULL)
        draw_star_note(painter, notes->star,
                       (Rect){status + evaluation + SPACING, 0, star, LEGEND_ROW});
    cairo_restore(painter->cr);
    draw_sentence(painter,
                  (Rect){area.x, area.y + LEGEND_ROW, area.width, area.height - LEGEND_ROW},
                  PANGO_ALIGN_CENTER);
}

void draw_game_legend(const GamePainter *painter, const GameLayout *layout)
{
    g_auto(Notes) notes = notes_of(painter, layout);
    if (layout->legend_is_beside)
        draw_as_column(painter, &notes, layout->legend, 2 + layout->legend_has_evaluation);
    else
        draw_as_rows(painter, &notes, layout->legend);
}
