#include "study/tally.h"

#include "puzzles/report.h"

#include <math.h>

double tally_log10(Tally tally)
{
    return log10((double)tally.bits) + tally.shift * log10(2);
}

char *format_power_of_ten(guint exponent)
{
    static const char *const raised[] = {"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
    g_autofree char *digits = g_strdup_printf("%u", exponent);
    GString *text = g_string_new("10");
    for (const char *digit = digits; *digit != '\0'; digit++)
        g_string_append(text, raised[*digit - '0']);
    return g_string_free(text, FALSE);
}

char *format_from_logarithm(double magnitude)
{
    guint exponent = (guint)magnitude;
    long hundredths = lround(100 * pow(10, magnitude - exponent));
    if (hundredths == 1000) {
        hundredths = 100;
        exponent++;
    }
    g_autofree char *power = format_power_of_ten(exponent);
    return g_strdup_printf("%ld.%02ld×%s", hundredths / 100, hundredths % 100, power);
}

char *tally_format(Tally tally)
{
    return tally_is_exact(tally) ? report_count(tally.bits)
                                 : format_from_logarithm(tally_log10(tally));
}
