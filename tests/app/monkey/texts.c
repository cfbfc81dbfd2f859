/* Makes the text that the monkey pastes, types and opens. */
#include "monkey.h"
#include "puzzle/registry.h"
#include "support/instances.h"

const Puzzle *random_puzzle(Monkey *monkey)
{
    guint count = 0;
    while (registry[count].puzzle != NULL)
        count++;
    return registry[roll(monkey, count)].puzzle;
}

guint random_example(Monkey *monkey, const Puzzle *puzzle)
{
    guint count = 0;
    while (puzzle->examples[count].name != NULL)
        count++;
    return roll(monkey, count);
}

static Position *random_position(Monkey *monkey)
{
    const Puzzle *puzzle =
        one_in(monkey, 5) ? random_puzzle(monkey) : edg_tab_puzzle(monkey->driver.tab);
    Position *position = one_in(monkey, 2) ? random_instance(puzzle, monkey->random) : NULL;
    return position != NULL
               ? position
               : puzzle_load_example(puzzle, &puzzle->examples[random_example(monkey, puzzle)]);
}

static void damage(Monkey *monkey, GString *text)
{
    static const char *const fragments[] = {
        "0", "9", "-1", "99999999999", " ", "/", "\n", ",", "[", "]", "=", ">", "<b>&", "%s", "枝",
    };
    gsize place = roll(monkey, text->len + 1);
    gsize length = roll(monkey, text->len - place + 1);
    switch (roll(monkey, 4)) {
    case 0:
        g_string_truncate(text, place);
        break;
    case 1:
        g_string_erase(text, (gssize)place, (gssize)MIN(length, 2));
        break;
    case 2:
        g_string_insert_len(text, (gssize)place, text->str + place, (gssize)length);
        break;
    default:
        g_string_insert(text, (gssize)place, PICK(monkey, fragments));
    }
}

static char *perhaps_damaged(Monkey *monkey, const char *valid)
{
    GString *text = g_string_new(valid);
    while (one_in(monkey, 3))
        damage(monkey, text);
    return g_string_free(text, FALSE);
}

char *random_position_text(Monkey *monkey)
{
    g_autoptr(Position) position = random_position(monkey);
    const Puzzle *puzzle = position_puzzle(position);
    g_autofree char *line = one_in(monkey, 30)  ? g_strdup("digraph { S -> A -> G; S -> G }")
                            : one_in(monkey, 6) ? puzzle->notation.format_board(position)
                                                : puzzle->notation.format(position);
    g_autofree char *text = perhaps_damaged(monkey, line);
    return g_utf8_make_valid(text, -1);
}

char *random_document_text(Monkey *monkey)
{
    g_autoptr(Position) position = random_position(monkey);
    g_autoptr(GPtrArray) strategies = position_strategies(position);
    Query query = random_query(strategies->pdata[roll(monkey, strategies->len)], 0, monkey->random);
    g_autofree char *text = document_to_text(&(Document){(Position *)position, .query = query});
    return perhaps_damaged(monkey, text);
}
