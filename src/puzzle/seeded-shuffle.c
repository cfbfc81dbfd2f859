#include "puzzle/seeded-shuffle.h"

#include "puzzle/text/text-input.h"

#include <glib/gi18n.h>

#define RANDOM_SEEDS 1000000 /* Such a seed is easy to copy from a sheet. */
#define SEEDS_TRIED 8

gboolean shuffle_seed_read(const char *text, guint32 *seed, GError **error)
{
    g_autofree char *plain = g_strstrip(text_input_normalise(text));
    guint64 number = 0;
    if (!g_ascii_string_to_unsigned(plain, 10, 0, G_MAXUINT32, &number, NULL))
        return puzzle_refuse(error, _("A seed is a whole number from 0 to %u, not “%s”"),
                             G_MAXUINT32, text);
    *seed = (guint32)number;
    return TRUE;
}

guint32 shuffle_seed_draw(void)
{
    return (guint32)g_random_int_range(0, RANDOM_SEEDS);
}

Position *position_shuffle_by_seed(const Position *position, guint32 seed, GError **error)
{
    const Puzzle *puzzle = position_puzzle(position);
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    Position *shuffled = puzzle->shuffle != NULL ? puzzle->shuffle(position, random) : NULL;
    if (puzzle->shuffle == NULL)
        puzzle_refuse(error, _("%s has no shuffle"), _(puzzle->title));
    else if (shuffled == NULL)
        puzzle_refuse(error, _("This position cannot be shuffled"));
    return shuffled;
}

Position *position_shuffle_by_new_seed(const Position *position, const Position *avoided,
                                       guint32 *seed)
{
    for (guint tried = 0; tried < SEEDS_TRIED; tried++) {
        *seed = shuffle_seed_draw();
        g_autoptr(Position) shuffled = position_shuffle_by_seed(position, *seed, NULL);
        if (shuffled != NULL && !position_equal(shuffled, avoided))
            return g_steal_pointer(&shuffled);
    }
    return NULL;
}

char *shuffle_seed_describe(guint32 seed)
{
    return g_strdup_printf(_("Shuffled with seed %u"), seed);
}
