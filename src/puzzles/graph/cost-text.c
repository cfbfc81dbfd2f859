#include "puzzles/graph/cost-text.h"

#include "puzzle/text/text-scan.h"
#include "puzzle/wording/report.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

static gboolean parse_number(const char *text, double *number)
{
    g_autofree char *plain = g_strdelimit(g_strstrip(text_input_normalise(text)), ",", '.');
    gboolean minus_sign = g_str_has_prefix(plain, "−");
    gboolean valid = text_read_decimal(minus_sign ? plain + strlen("−") : plain, number);

    *number *= minus_sign ? -1 : 1;
    return valid;
}

gboolean graph_is_number(const char *text)
{
    return parse_number(text, &(double){0});
}

gboolean graph_read_cost(const char *text, Cost *cost, GError **error)
{
    const char *comma = strchr(text, ',');
    double number = 0;

    if (!parse_number(text, &number))
        return puzzle_refuse(error, _("“%s” is not a number"), text);
    if (number < 0)
        return puzzle_refuse(error, _("“%s” is negative; costs and estimates are 0 or more"), text);
    if (comma != NULL && strlen(comma) == 4 && *text != '0')
        return puzzle_refuse(
            error, _("The comma in “%s” could mark thousands or decimals; write it without one"),
            text);
    if (number > GRAPH_LARGEST_COST)
        return puzzle_refuse(error, _("“%s” is above the limit of 1,000,000,000"), text);

    /* Round it as it will be written, so that the text reads back as the same graph. */
    g_autofree char *written = report_cost(fabs(number));
    *cost = g_ascii_strtod(written, NULL);
    return TRUE;
}
