#include "puzzles/connect4/board/board.h"

#include "board/game/evaluation-panel.h"
#include "board/game/game-layout.h"
#include "board/game/game-status.h"
#include "puzzles/connect4/rules.h"

#include <glib/gi18n.h>

#define GAP_SHARE 0.03
#define NAMES_SHARE 0.45

/* The columns of figures. The first two are the players'. */
enum { COLUMN_WEIGHT = 2, COLUMN_CONTRIBUTION, COLUMNS };

/* The result is in hundredths. */
static int term_contribution(const TermCounts *counts, TermId term)
{
    return four_terms[term].weight *
           (counts->counts[term][PLAYER_MAX] - counts->counts[term][PLAYER_MIN]);
}

/* Always writes two decimals, so that the figures line up. */
static char *hundredths_text(int hundredths, const char *plus)
{
    const char *sign = hundredths < 0 ? "−" : hundredths > 0 ? plus : "";
    return g_strdup_printf("%s%d.%02d", sign, ABS(hundredths) / 100, ABS(hundredths) % 100);
}

static Rect cell_of(Rect figures, guint column)
{
    static const double edges[COLUMNS + 1] = {0, 0.16, 0.32, 0.67, 1};
    return (Rect){figures.x + figures.width * edges[column], figures.y,
                  figures.width * (edges[column + 1] - edges[column]), figures.height};
}

static void draw_head(const GamePainter *painter, Rect figures)
{
    GameTextStyle style = panel_style(painter, figures.height, 1);
    style.colour = painter->scene->palette->dim_text;
    style.size = MIN(style.size, 12);
    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++)
        painter->draw_token(painter->cr, painter->scene->palette, player,
                            rect_centre(cell_of(figures, player)), MIN(figures.height - 1, 16));
    game_painter_write(painter, C_("evaluation", "Weight"), cell_of(figures, COLUMN_WEIGHT), style);
    /* Translators: what a term adds to the sum. */
    game_painter_write(painter, C_("evaluation", "Adds"), cell_of(figures, COLUMN_CONTRIBUTION),
                       style);
}

static void draw_figures(const GamePainter *painter, const TermCounts *counts, TermId term,
                         Rect figures)
{
    g_autofree char *weight = hundredths_text(four_terms[term].weight, "×");
    g_autofree char *contribution = hundredths_text(term_contribution(counts, term), "+");
    GameTextStyle style = panel_style(painter, figures.height, 1);

    for (Player player = PLAYER_MAX; player <= PLAYER_MIN; player++) {
        g_autofree char *count = g_strdup_printf("%d", counts->counts[term][player]);
        game_painter_write(painter, count, cell_of(figures, player),
                           panel_style(painter, figures.height, 0.5));
    }
    game_painter_write(painter, weight, cell_of(figures, COLUMN_WEIGHT), style);
    game_painter_write(painter, contribution, cell_of(figures, COLUMN_CONTRIBUTION), style);
}

/* In a narrow table each name has a line of its own, above its figures. */
static void draw_table(const GamePainter *painter, const TermCounts *counts, Rect area,
                       gboolean beside)
{
    guint lines = beside ? 1 : 2;
    double gap = beside ? 0 : floor(area.height * GAP_SHARE);
    double line = (area.height - TERMS * gap) / (1 + TERMS * lines);
    double names = beside ? area.width * NAMES_SHARE : 0;
    Rect figures = {area.x + names, area.y, area.width - names, line};
    GameTextStyle style = panel_style(painter, line, 0);

    if (!beside)
        style.colour = painter->scene->palette->dim_text;
    draw_head(painter, figures);
    for (TermId term = 0; term < TERMS; term++) {
        Rect name = {area.x, figures.y + line + gap, beside ? names : area.width, line};
        figures.y += gap + lines * line;
        game_painter_write(painter, _(four_terms[term].name), name, style);
        draw_figures(painter, counts, term, figures);
    }
}

void connect4_draw_panel(const GamePainter *painter, Rect panel)
{
    Rack rack = rack_of(scene_described_position(painter->scene));
    TermCounts counts = rack_count_terms(&rack);
    int sum = 0, capped = (int)lround(rack_evaluate(&rack) * 100);

    for (TermId term = 0; term < TERMS; term++)
        sum += term_contribution(&counts, term);
    g_autofree char *whole = hundredths_text(sum, "+");
    g_autofree char *result = hundredths_text(capped, "+");
    /* Translators: the limit follows, as in "Sum +1.12, capped at +0.99". */
    g_autofree char *label = sum != capped ? g_strdup_printf(_("Sum %s, capped at"), whole)
                                           : g_strdup(C_("evaluation", "Evaluation"));
    draw_table(painter, &counts, draw_evaluation_panel(painter, panel, label, result),
               panel.width >= NARROWEST_WIDE_PANEL);
}
