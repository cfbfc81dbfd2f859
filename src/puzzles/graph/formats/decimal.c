#include "puzzles/graph/formats/decimal.h"

#include <glib/gi18n.h>

void decimal_clues_add(DecimalClues *clues, const char *text, char delimiter)
{
    DecimalMark marks = strpbrk(text, "., ") != NULL ? graph_number_marks(text) : 0;
    if (marks != 0 && strchr(text, ' ') != NULL) {
        clues->spaced = text;
        clues->proven |= marks != DECIMAL_EITHER ? marks : 0;
    } else if (marks != DECIMAL_EITHER) {
        clues->proven |= marks;
    } else if (clues->unclear == NULL || (strchr(text, ',') && !strchr(clues->unclear, ','))) {
        clues->unclear = text;
        clues->delimiter = delimiter;
    }
}

gboolean decimal_settle(GraphReading *reading, const DecimalClues *clues, GError **error)
{
    const Interpretation meanings[] = {
        {_("Decimal Point"), "decimal", "point"},
        {_("Decimal Comma"), "decimal", "comma"},
        {0},
    };
    if (clues->spaced != NULL)
        read_report_warn(reading->report, _("“%s” was read as one number"), clues->spaced);
    if (reading->decimal != DECIMAL_EITHER || clues->unclear == NULL)
        return TRUE;

    if (clues->proven == DECIMAL_POINT || clues->proven == DECIMAL_COMMA) {
        reading->decimal = clues->proven;
        if (strchr(clues->unclear, clues->proven == DECIMAL_POINT ? ',' : '.') != NULL)
            read_report_warn(reading->report,
                             _("“%s” was read as thousands, since other numbers have another "
                               "decimal mark"),
                             clues->unclear);
        return TRUE;
    }
    /* Spreadsheets write semicolons in the countries that write decimal commas. */
    if (clues->proven == DECIMAL_EITHER || strchr(clues->unclear, ',') || clues->delimiter == ';')
        return refuse_ambiguous(error, meanings, _("“%s” could have thousands or decimals"),
                                clues->unclear);
    if (clues->delimiter != ',') {
        read_report_warn(reading->report, _("“%s” was read with decimals, not as thousands"),
                         clues->unclear);
        read_report_offer(reading->report, meanings[1]);
    }
    return TRUE;
}
