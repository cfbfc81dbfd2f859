#include "puzzles/tictactoe/reader.h"

gboolean noughts_read(const char *text, Noughts *noughts, G_GNUC_UNUSED GError **error)
{
    *noughts = (Noughts){{0}};
    for (guint i = 0; i < 9 && text[i]; i++)
        if (text[i] != '.')
            noughts->marks[text[i] == 'O'] |= (Squares)(1U << i);
    return TRUE;
}
