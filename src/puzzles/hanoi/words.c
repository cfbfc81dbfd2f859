#include "puzzles/hanoi/words.h"

#include "puzzles/hanoi/rules.h"

#include <glib/gi18n.h>

const char *hanoi_disk_name(const Position *position, guint disk)
{
    guint disks = hanoi_setup(position).disks;
    if (disks != 2 && disks != 3) {
        g_autofree char *number = g_strdup_printf("%u", disk + 1);
        return g_intern_string(number);
    }
    /* Translators: two or three disks may be named by size, with one character each. */
    if (disk == 0)
        return C_("small disk", "1");
    if (disks == 2)
        return C_("large disk", "2");
    return disk == 1 ? C_("medium disk", "2") : C_("large disk", "3");
}
