/* Runs each observation in Help, and checks its figures against what the window shows. */
#include "config.h"
#include "contract/contract.h"
#include "model/jobs/job-runner.h"
#include "model/narration/narration.h"
#include "puzzle/lesson.h"
#include "puzzle/wording/report.h"
#include "support/fixtures.h"

#include <glib/gi18n.h>
#include <locale.h>

static GPtrArray *figures_in(const char *text)
{
    g_autoptr(GRegex) figure = g_regex_new("[+−]?[0-9]+([,.][0-9]+)*", 0, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    GPtrArray *figures = g_ptr_array_new_with_free_func(g_free);
    for (g_regex_match(figure, text, 0, &match); g_match_info_matches(match);
         g_match_info_next(match, NULL))
        g_ptr_array_add(figures, g_match_info_fetch(match, 0));
    return figures;
}

static guint count_figures(const char *text)
{
    g_autoptr(GPtrArray) figures = figures_in(text);
    return figures->len;
}

/* What the status and the pane say of the result. The elapsed time is removed, because it could
 * match any figure by chance. */
static char *describe_result(EdgTab *tab)
{
    g_auto(Narration) status = narrate_status(tab);
    g_autofree char *effort = report_effort(edg_run_answer(edg_tab_run(tab)));
    g_autofree char *text = g_strjoin(
        "\n", status.headline, status.explanation != NULL ? status.explanation : "", effort, NULL);
    g_autoptr(GRegex) time = g_regex_new(" · [0-9.,]+\\sm?s$", 0, 0, NULL);
    return g_regex_replace_literal(time, text, -1, 0, "", 0, NULL);
}

static void assert_same_verdicts(const char *const *verdicts, const char *finding,
                                 const char *result)
{
    for (const char *const *verdict = verdicts; verdict != NULL && *verdict != NULL; verdict++)
        if (strstr(finding, *verdict) != NULL)
            assert_contains(result, *verdict);
}

static void assert_finding_matches(const Puzzle *puzzle, const char *finding, const char *result)
{
    g_autoptr(GPtrArray) stated = figures_in(finding);
    g_autoptr(GPtrArray) shown = figures_in(result);
    guint found = 0;

    g_assert_cmpuint(stated->len, >, 0);
    for (guint i = 0; i < shown->len && found < stated->len; i++)
        found += g_str_equal(shown->pdata[i], stated->pdata[found]);
    if (found < stated->len)
        g_error("Help says “%s”, but the window says “%s”", finding, result);

    static const char *const common[] = {"Impossible", "Solved", "Stopped",
                                         "A draw",     "a loop", NULL};
    assert_same_verdicts(common, finding, result);
    assert_same_verdicts(contract_of(puzzle)->verdicts, finding, result);
}

static void check_experiment(const Puzzle *puzzle, EdgTab *tab, const Experiment *experiment)
{
    guint observations = 0;
    g_assert_cmpuint(count_figures(experiment->title), ==, 0);
    g_assert_cmpuint(count_figures(experiment->question), ==, 0);
    g_assert_cmpuint(count_figures(experiment->moral), ==, 0);

    for (const Observation *observation = experiment->observations; observation->finding != NULL;
         observation++, observations++) {
        edg_setup_load_example(edg_tab_setup(tab), &observation->example);
        edg_tab_set_inspecting(tab, FALSE);
        edg_tab_solve(tab);
        WAIT_UNTIL(edg_run_answer(edg_tab_run(tab)) != NULL);
        g_autofree char *result = describe_result(tab);
        assert_finding_matches(puzzle, observation->finding, result);
    }
    g_assert_cmpuint(observations, >=, 2);
}

static void test_experiments(const void *data)
{
    const Puzzle *puzzle = data;
    g_autoptr(EdgTab) tab = edg_tab_new(puzzle);
    guint count = 0;

    g_assert_nonnull(puzzle->lesson);
    g_autoptr(Position) sample = position_of(puzzle, puzzle->lesson->sample, NULL, NULL);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(sample);
    g_assert_cmpint(diagnosis->verdict, !=, VERDICT_ILLEGAL);

    for (const Experiment *next = puzzle->lesson->experiments; next->title != NULL; next++, count++)
        check_experiment(puzzle, tab, next);
    g_assert_cmpuint(count, >=, 2);
    WAIT_UNTIL(!jobs_are_outstanding());
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

static char *sorted_figures(const char *text)
{
    g_autoptr(GPtrArray) figures = figures_in(text);
    g_ptr_array_sort(figures, compare_texts);
    g_ptr_array_add(figures, NULL);
    return g_strjoinv(" ", (char **)figures->pdata);
}

static void check_translation(const Experiment *experiment)
{
    for (const Observation *observation = experiment->observations; observation->finding != NULL;
         observation++) {
        g_autofree char *english = sorted_figures(observation->finding);
        g_autofree char *japanese = sorted_figures(_(observation->finding));
        g_assert_cmpstr(_(observation->finding), !=, observation->finding);
        g_assert_cmpstr(japanese, ==, english);
    }
}

static void test_japanese_figures(void)
{
    g_assert_nonnull(setlocale(LC_ALL, "ja_JP.UTF-8"));
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++)
        for (const Experiment *next = entry->puzzle->lesson->experiments; next->title != NULL;
             next++)
            check_translation(next);
    setlocale(LC_ALL, "C.UTF-8");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    setlocale(LC_ALL, "C.UTF-8");
    bindtextdomain(GETTEXT_PACKAGE, g_getenv("EDAGARI_CATALOGUES"));
    textdomain(GETTEXT_PACKAGE);
    add_test_for_each_puzzle("/lessons/experiments", test_experiments);
    g_test_add_func("/lessons/japanese-figures", test_japanese_figures);
    return g_test_run();
}
