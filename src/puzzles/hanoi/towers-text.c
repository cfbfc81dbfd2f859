#include "puzzles/hanoi/towers-text.h"

char *towers_format(Towers towers, guint disks)
{
    char *text = g_malloc0(disks + 1);
    for (guint disk = 0; disk < disks; disk++)
        text[disk] = peg_letter(towers_peg(towers, disk));
    return text;
}

char *towers_format_stacks(Towers towers, guint disks, guint pegs)
{
    GString *text = g_string_new(NULL);
    for (guint peg = 0; peg < pegs; peg++) {
        g_string_append_printf(text, "%c:", peg_letter(peg));
        for (guint disk = disks; disk-- > 0;)
            if (towers_peg(towers, disk) == peg)
                g_string_append_printf(text, " %u", disk + 1);
        g_string_append_c(text, '\n');
    }
    return g_string_free(text, FALSE);
}
