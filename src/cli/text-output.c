#include "cli/output.h"
#include "cli/progress.h"
#include "export/table.h"
#include "model/run/measures.h"
#include "puzzle/answer/pruning-levels.h"
#include "puzzle/lesson.h"
#include "puzzle/registry.h"
#include "puzzle/wording/report.h"
#include "puzzle/wording/transcript.h"
#include "puzzle/wording/wording.h"

#include <glib/gi18n.h>
#include <stdio.h>

#define MOST_STEPS_WORDED 200

static void print_item(const char *id, const char *text)
{
    printf("    %-18s %s\n", id, text);
}

/* Prints its name, and then its arguments without a line break. */
static void print_example(const Example *example)
{
    printf("    %s\n     ", _(example->name));
    if (example->position != NULL)
        printf(" \"%s\"", example->position);
    for (const Setting *set = example->settings; set != NULL && set->id != NULL; set++)
        printf(" --%s %s", set->id, set->value);
    if (example->strategy != NULL)
        printf(" --strategy %s", example->strategy);
}

static void print_figures(const Figure *figures)
{
    printf("\n  %s\n", _("Classroom figures, for “export”"));
    for (const Figure *figure = figures; figure->view != NULL; figure++) {
        print_example(&figure->example);
        printf(" --view %s", figure->view);
        if (figure->beside != NULL)
            printf(" --beside %s", figure->beside);
        if (figure->step == FINAL_STEP)
            printf(" --step last");
        else if (figure->step > 0)
            printf(" --step %u", figure->step - 1);
        if (figure->states.has_radius)
            printf(" --radius %u", figure->states.radius);
        if (figure->states.all_states)
            printf(" --all-states");
        if (g_str_equal(figure->view, "tree") || g_strcmp0(figure->beside, "tree") == 0)
            printf(" --dropped");
        putchar('\n');
    }
}

static void print_puzzle(const Puzzle *puzzle)
{
    g_autoptr(Position) first = puzzle_load_example(puzzle, puzzle->examples);
    g_autoptr(GPtrArray) strategies = position_strategies(first);
    const Heuristic *const *heuristic = position_problem(first)->heuristics;

    printf("%s: %s\n  %s\n\n  %s\n", puzzle->id, _(puzzle->title), _(puzzle->rules), _("Options"));
    for (const PuzzleOption *option = puzzle->options; option->id != NULL; option++) {
        printf("    --%s %s\n", option->id, option->syntax);
        print_item("", _(option->help));
    }
    printf("\n  %s\n", _("Strategies"));
    for (guint i = 0; i < strategies->len; i++) {
        const Strategy *strategy = strategies->pdata[i];
        print_item(strategy->id, _(strategy->summary));
    }
    if (heuristic != NULL)
        printf("\n  %s\n", _("Heuristics"));
    for (; heuristic != NULL && *heuristic != NULL; heuristic++)
        print_item((*heuristic)->id, _((*heuristic)->summary));

    printf("\n  %s\n", _("Examples"));
    for (const Example *example = puzzle->examples; example->name != NULL; example++) {
        print_example(example);
        putchar('\n');
    }
    if (puzzle->lesson->figures != NULL)
        print_figures(puzzle->lesson->figures);
}

static void print_puzzles(void)
{
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        if (entry != registry)
            putchar('\n');
        print_puzzle(entry->puzzle);
    }
}

static void print_board(const char *title, const Position *position)
{
    g_autofree char *board = position_puzzle(position)->notation.format_board(position);
    printf("%s\n%s\n", title, board);
}

static void print_layers(const SearchResult *result)
{
    g_autoptr(Table) table = table_new();
    guint64 total = 0;
    for (guint depth = 0; depth < result->layers->len; depth++) {
        guint64 size = g_array_index(result->layers, guint64, depth);
        table_add(table, _("Depth"), report_count(depth));
        table_add(table, _("New states"), report_count(size));
        table_add(table, _("Total"), report_count(total += size));
        table_end_row(table);
    }
    putchar('\n');
    table_print(table, 0);
}

/* Returns NULL unless the search went through every layer. */
static char *describe_space(const SearchResult *result)
{
    if (result->reachable == 0 || result->layers->len == 0)
        return NULL;
    g_autofree char *count = report_count(result->reachable);
    return g_strdup_printf(_("%s states can be reached, the farthest at depth %u"), count,
                           result->layers->len - 1);
}

static void print_trace(const Answer *answer)
{
    const Trace *trace = answer->result.trace;
    guint visits = 0;
    Instant step = 1;
    for (; step <= trace_length(trace) && progress_allows_step(step); step++) {
        StepKind kind = trace_step(trace, step)->kind;
        g_autofree char *words = answer_wording(answer)->step(answer, step);
        if (step_is_visit(kind))
            printf("%4u. %s\n", ++visits, words);
        else if (words != NULL)
            printf("%s%s\n", kind == STEP_START ? "" : "        ", words);
    }
    if (step <= trace_length(trace))
        puts(_("Interrupted: the rest of the trace is left out."));
    else if (trace->cut_short)
        puts(_("The trace is full here, and the search went on."));
    putchar('\n');
}

static void print_paths(const Answer *answer)
{
    printf("\n%s\n", _(position_puzzle(answer_position(answer, 0))->notation.move_legend));
    for (guint choice = 0; choice < answer_choices(answer); choice++) {
        g_autoptr(Answer) chosen = answer_choose(answer, choice);
        g_autofree char *codes = transcript_codes(chosen);
        printf("%4u. %s\n", choice + 1, g_strdelimit(codes, "\n", ' '));
    }
}

static void print_solutions(const Answer *answer)
{
    for (guint choice = 0; choice < answer_choices(answer); choice++) {
        g_autoptr(Answer) chosen = answer_choose(answer, choice);
        g_autofree char *solution = answer_wording(chosen)->solution(chosen);
        printf("\n%u. %s", choice + 1, solution);
    }
}

/* A long path on a grid is clear from its codes, and a line for each step would bury the result. */
static void print_solution(const Answer *answer)
{
    const Puzzle *puzzle = position_puzzle(answer_position(answer, 0));
    if (puzzle->is_on_grid && answer_length(answer) > MOST_STEPS_WORDED) {
        g_autofree char *codes = transcript_codes(answer);
        printf("\n%s\n%s\n", _(puzzle->notation.move_legend), codes);
        return;
    }
    g_autofree char *moves = answer_wording(answer)->solution(answer);
    printf("\n%s", moves);
}

static void print_answer(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    const Puzzle *puzzle = position_puzzle(start);
    g_autoptr(Position) goal = puzzle->path.goal != NULL ? puzzle->path.goal(start) : NULL;
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
    char *lines[] = {
        start->report != NULL ? g_strdup(start->report->summary) : NULL,
        g_strdup(diagnosis->heuristic.summary),
        describe_space(&answer->result),
        report_headline(answer),
        report_explanation(answer),
        report_effort(answer),
    };

    print_board(_("Start"), start);
    if (goal != NULL)
        print_board(_("Goal"), goal);
    if (answer->result.trace != NULL)
        print_trace(answer);
    for (gsize i = 0; i < G_N_ELEMENTS(lines); i++) {
        if (lines[i] != NULL)
            puts(lines[i]);
        g_free(lines[i]);
    }
    if (answer->result.layers->len > 0)
        print_layers(&answer->result);
    if (answer_choices(answer) > 1) {
        (problem_has(position_problem(start), TRAIT_PATH) ? print_paths : print_solutions)(answer);
    } else if (answer_length(answer) > 0 && !answer->query.strategy->exhaustive &&
               answer->query.options.find != FIND_COUNT) {
        print_solution(answer);
    }
}

static void print_line(const char *position, const Answer *answer)
{
    g_autofree char *headline = report_headline(answer);
    g_autofree char *space = describe_space(&answer->result);
    const Wording *wording = answer_wording(answer);
    g_autofree char *solution = wording->brief != NULL && !answer->query.strategy->exhaustive
                                    ? wording->brief(answer)
                                    : NULL;
    g_autofree char *line =
        g_strjoin("\t", position, headline, space != NULL ? space : solution, NULL);
    puts(line);
}

static void print_answer_line(const Answer *answer)
{
    const Position *start = answer_position(answer, 0);
    g_autofree char *position = position_puzzle(start)->notation.format(start);
    print_line(position, answer);
}

static void print_scenario_line(const Answer *answer)
{
    print_line(answer_position(answer, 0)->report->summary, answer);
}

/* The terminal names strategies and heuristics as its flags do. */
static char *describe_cell(const Trial *trial, Measure measure)
{
    const PuzzleOption *added = switch_row_added(&trial->query, trial->game);
    if (measure == MEASURE_STRATEGY && added != NULL)
        return g_strconcat("+ ", added->id, NULL);
    if (measure == MEASURE_STRATEGY && query_is_switch_row(&trial->query))
        return g_strdup_printf(_("%s, switches off"), trial->query.strategy->id);
    if (measure == MEASURE_STRATEGY)
        return g_strdup(trial->result.strategy->id);
    if (measure == MEASURE_HEURISTIC)
        return trial->heuristic != NULL ? g_strdup(trial->heuristic->id) : NULL;
    return trial_format(trial, measure);
}

static void print_trials(const GPtrArray *answers)
{
    const Answer *first = answers->pdata[0];
    g_autoptr(GArray) trials = g_array_new(FALSE, FALSE, sizeof(Trial));
    g_autoptr(Table) table = table_new();

    for (guint i = 0; i < answers->len; i++) {
        Trial trial = trial_of_answer(answers->pdata[i]);
        g_array_append_val(trials, trial);
    }
    trials_conclude(trials, answer_position(first, 0));
    CompareOutputs output = IN_TERMINAL | trials_heuristic_column(trials) |
                            (first->query.options.find != FIND_FIRST ? IN_TERMINAL_COUNT : 0);
    for (guint i = 0; i < trials->len; i++) {
        for (const CompareColumn *column = compare_columns; column->title != NULL; column++)
            if (compare_column_applies(column, answer_problem(first), output))
                table_add(table, _(column->title),
                          describe_cell(&g_array_index(trials, Trial, i), column->measure));
        table_end_row(table);
    }
    table_print(table, output & WITH_HEURISTICS ? 3 : 2);

    g_autofree char *switches = trials_explain_switches(trials);
    if (switches != NULL)
        printf("\n%s\n", switches);
}

static void print_pruning_levels(const GArray *pruning_levels)
{
    g_autoptr(Table) table = table_new();
    for (guint i = 0; i < pruning_levels->len; i++) {
        const PruningLevel *level = &g_array_index(pruning_levels, PruningLevel, i);
        table_add(table, _("What pruning saves"), g_strdup(level->name));
        table_add(table, _("Candidates"), pruning_level_describe(level));
        table_end_row(table);
    }
    putchar('\n');
    table_print(table, 1);
}

static void print_comparison(const GPtrArray *answers, const Answer *representative,
                             const GArray *pruning_levels)
{
    g_autofree char *explanation =
        answer_is_solved(representative) ? NULL : report_explanation(representative);
    g_autoptr(Diagnosis) diagnosis = diagnosis_new(answer_position(representative, 0));

    print_board(_("Start"), answer_position(representative, 0));
    if (diagnosis->heuristic.summary != NULL)
        printf("%s\n\n", diagnosis->heuristic.summary);
    print_trials(answers);
    if (pruning_levels != NULL)
        print_pruning_levels(pruning_levels);
    if (explanation != NULL)
        printf("\n%s\n", explanation);
}

static void print_error_line(G_GNUC_UNUSED const Puzzle *puzzle, const char *message)
{
    printf("%s\t%s\n", _("Error"), message);
}

const Output text_output = {
    .puzzles = print_puzzles,
    .answer = print_answer,
    .answer_line = print_answer_line,
    .scenario_line = print_scenario_line,
    .comparison = print_comparison,
    .error_line = print_error_line,
};
