/* A set-up's shuffles, and the seeds that repeat them. */
#include "model/tab/setup.h"
#include "puzzle/registry.h"
#include "puzzle/seeded-shuffle.h"
#include "support/fixtures.h"

static void assert_seed_gives_start(EdgSetup *setup, guint32 seed)
{
    g_autoptr(Position) usual = position_puzzle(edg_setup_start(setup))->create(NULL, NULL, NULL);
    g_autoptr(Position) expected = position_shuffle_by_seed(usual, seed, NULL);
    guint32 stated = seed + 1;
    g_assert_true(edg_setup_shuffle_seed(setup, &stated));
    g_assert_cmpuint(stated, ==, seed);
    g_assert_true(position_equal(edg_setup_start(setup), expected));
}

/* The command line shuffles the usual position. Earlier shuffles must not change the result. */
static void test_a_seed_repeats_its_shuffle(const void *puzzle)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle);
    g_random_set_seed(1);
    for (guint32 round = 0; round < 10; round++) {
        g_autoptr(Position) before = position_ref(edg_setup_start(setup));
        guint32 seed = 0;
        edg_setup_shuffle(setup);
        g_assert_false(position_equal(edg_setup_start(setup), before));
        g_assert_true(edg_setup_shuffle_seed(setup, &seed));
        assert_seed_gives_start(setup, seed);
        for (guint again = 0; again < 2; again++) {
            g_assert_true(edg_setup_shuffle_by_seed(setup, round, NULL));
            assert_seed_gives_start(setup, round);
        }
    }
}

static void test_the_seed_follows_undo_and_edits(void)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle_find("graph"));
    guint32 seed = 0;
    g_assert_true(edg_setup_paste(setup, "S-X:2 X-G:3 at(S)=0,0 at(X)=1,5 at(G)=2,0", NULL));
    g_autoptr(Position) own = position_ref(edg_setup_start(setup));

    edg_setup_shuffle_by_seed(setup, 0, NULL);
    g_assert_cmpuint(edg_setup_recent(setup)->len, ==, 1);
    edg_setup_undo(setup);
    g_assert_true(position_equal(edg_setup_start(setup), own));
    g_assert_true(position_same_layout(edg_setup_start(setup), own));
    g_assert_false(edg_setup_shuffle_seed(setup, &seed));

    edg_setup_redo(setup);
    edg_setup_set_note(setup, "Week 2");
    assert_seed_gives_start(setup, 0);
    edg_setup_shuffle_by_seed(setup, 1, NULL);
    g_assert_cmpstr(edg_setup_note(setup), ==, "Week 2");
    edg_setup_set_option(setup, puzzle_find_option(puzzle_find("graph"), "start"), "A", NULL);
    g_assert_false(edg_setup_shuffle_seed(setup, &seed));
}

static void test_a_document_keeps_its_seed(void)
{
    const Puzzle *puzzle = puzzle_find("sliding");
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle);
    g_assert_null(strstr(edg_setup_draft(setup)->document, "shuffle"));
    edg_setup_shuffle_by_seed(setup, 17, NULL);
    const Draft *draft = edg_setup_draft(setup);
    g_autoptr(EdgSetup) reopened = edg_setup_new_for_draft(puzzle, draft, NULL);
    g_auto(Document) overridden = {0};

    assert_seed_gives_start(reopened, 17);
    g_assert_cmpstr(edg_setup_draft(reopened)->document, ==, draft->document);
    g_assert_true(
        document_read(&overridden, draft->document, (Setting[]){{"goal", "snail"}, {0}}, NULL));
    g_assert_false(overridden.is_shuffled);
}

static void test_a_difficulty_has_no_seed(void)
{
    g_autoptr(EdgSetup) setup = edg_setup_new(puzzle_find("sliding"));
    guint32 seed = 0;
    edg_setup_set_difficulty(setup, (Difficulty){.level = DIFFICULTY_EASY});
    edg_setup_shuffle_by_seed(setup, 5, NULL);
    assert_seed_gives_start(setup, 5);
    edg_setup_shuffle(setup);
    g_assert_false(edg_setup_shuffle_seed(setup, &seed));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    for (const RegistryEntry *entry = registry; entry->puzzle != NULL; entry++) {
        g_autofree char *path = g_strdup_printf("/seeds/repeats/%s", entry->puzzle->id);
        if (entry->puzzle->shuffle != NULL)
            g_test_add_data_func(path, entry->puzzle, test_a_seed_repeats_its_shuffle);
    }
    g_test_add_func("/seeds/follows-undo-and-edits", test_the_seed_follows_undo_and_edits);
    g_test_add_func("/seeds/a-difficulty-has-none", test_a_difficulty_has_no_seed);
    g_test_add_func("/seeds/a-document-keeps-it", test_a_document_keeps_its_seed);
    return g_test_run();
}
