#include "puzzles/connect4/reader.h"

gboolean rack_read(const char *text, Rack *rack, G_GNUC_UNUSED GError **error)
{
    *rack = (Rack){0};
    for (; *text >= '1' && *text <= '7'; text++)
        rack_drop(rack, (guint)(*text - '1'));
    return TRUE;
}
