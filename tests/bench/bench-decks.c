/* Times a PDF deck of 200 steps in each view, from the position to the file's bytes. */
#include "bench/scoreboard.h"
#include "export/render.h"
#include "support/exports.h"

enum { STEPS = 200, TARGET_MS = 3000, RUNS = 3 };

static const struct {
    const char *puzzle, *text, *settings, *strategy, *view, *beside;
} decks[] = {
    {"queens", NULL, "size=8", "backtrack", "board", "steps"},
    {"queens", NULL, "size=8", "backtrack", "tree", NULL},
    {"sliding", CLASSROOM, "goal=blank-first", "astar", "steps", NULL},
    {"sliding", CLASSROOM, "goal=blank-first", "bfs", "board", "tree"},
    {"sliding", CLASSROOM, "goal=blank-first", "frontier", "layers", NULL},
    {"sliding", "0 5 4/3 2 1", "", "bfs", "states", NULL},
    {"hanoi", "AAAA", "", "bfs", "states", "steps"},
    {"missionaries", NULL, "", "iddfs", "board", "steps"},
    {"tictactoe", ".........", "", "alphabeta", "board", "tree"},
    {"connect4", NULL, "", "alphabeta", "board", "steps"},
};

static double time_deck(const ExportSource *source, const ExportView *view)
{
    SearchMonitor monitor = {0};
    gint64 start = g_get_monotonic_time();
    g_autoptr(Export) deck = export_of(source, view);
    g_autoptr(GBytes) pdf = export_render(deck, &(ExportMonitor){&monitor, NULL}, NULL);
    g_assert_nonnull(pdf);
    g_assert_cmpuint(deck->pages, ==, STEPS);
    return milliseconds_since(start);
}

int main(void)
{
    for (gsize i = 0; i < G_N_ELEMENTS(decks); i++) {
        g_autoptr(ExportSource) source =
            source_of(decks[i].puzzle, decks[i].text, decks[i].settings, decks[i].strategy);
        g_autofree char *name = g_strjoin(" ", decks[i].puzzle, decks[i].strategy, decks[i].view,
                                          decks[i].beside, NULL);
        double times[RUNS];

        source->beside = export_view_find(decks[i].beside);
        source->step = 1;
        source->last_step = STEPS;
        for (guint run = 0; run < RUNS; run++)
            times[run] = time_deck(source, export_view_find(decks[i].view));
        score_at_most(name, median(times, RUNS), TARGET_MS, "ms");
    }
    return scoreboard_status();
}
