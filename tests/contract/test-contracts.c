/* Each puzzle's Contract must be complete, or a shared test would check nothing. */
#include "contract/contract.h"

/* NULL sorts before "", so it fails too. */
#define assert_given(text) g_assert_cmpstr(text, >, "")

static void assert_limits_are_complete(const InputLimit *limits)
{
    for (const InputLimit *limit = limits; limit != NULL && limit->accepted != NULL; limit++) {
        assert_given(limit->refused);
        assert_given(limit->message);
    }
}

static void assert_has_limit(const Contract *contract, const PuzzleOption *option)
{
    g_autofree char *setting = g_strconcat(option->id, "=", NULL);
    for (const InputLimit *limit = contract->option_limits;
         limit != NULL && limit->accepted != NULL; limit++)
        if (g_str_has_prefix(limit->refused, setting))
            return;
    g_error("No row of option_limits has a refused setting that starts with “%s”", setting);
}

static void test_is_complete(const void *data)
{
    const Puzzle *puzzle = data;
    const Contract *contract = contract_of(puzzle);

    assert_given(contract->description.english);
    assert_given(contract->description.japanese);
    assert_given(contract->keys.edit);
    assert_given(contract->keys.play);
    assert_given(contract->keys.announcement);
    g_assert_nonnull(contract->samples);
    assert_given(contract->samples[0].file);
    for (const SampleDocument *sample = contract->samples; sample->file != NULL; sample++)
        assert_given(sample->strategy);
    if (puzzle->describe_terms != NULL)
        assert_given(contract->export_heading);

    assert_limits_are_complete(contract->option_limits);
    assert_limits_are_complete(contract->number_limits);
    for (const CountLimit *limit = contract->count_limits; limit != NULL && limit->most > 0;
         limit++)
        assert_given(limit->message);
    for (const PuzzleOption *option = puzzle->options; option->get != NULL; option++)
        if (option->kind == OPTION_NUMBER || option->kind == OPTION_SIZE)
            assert_has_limit(contract, option);
}

static void test_has_workloads(const void *data)
{
    const Puzzle *puzzle = data;
    const Contract *contract = contract_of(puzzle);
    const Workload *workloads[] = {&contract->usual, &contract->tenfold};
    g_autoptr(Position) previous = NULL;

    for (gsize i = 0; i < G_N_ELEMENTS(workloads); i++) {
        g_assert_true(position_spec_is_set(&workloads[i]->position) || workloads[i]->make != NULL);
        g_autoptr(Position) start = position_of_workload(puzzle, workloads[i], 1);
        g_autoptr(Position) again = position_of_workload(puzzle, workloads[i], 1);
        g_autoptr(Diagnosis) diagnosis = diagnosis_new(start);
        g_assert_true(position_equal(start, again));
        g_assert_cmpint(diagnosis->verdict, !=, VERDICT_ILLEGAL);
        g_assert_true(previous == NULL || !position_equal(start, previous));
        position_set(&previous, start);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    add_test_for_each_puzzle("/contracts/is-complete", test_is_complete);
    add_test_for_each_puzzle("/contracts/has-workloads", test_has_workloads);
    return g_test_run();
}
