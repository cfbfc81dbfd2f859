#include "puzzles/graph/board/names.h"

#include <math.h>
#include <string.h>

#define WIDEST_PHRASE 10 /* In font sizes. Only a single word makes a wider line. */

/* Estimates a letter's width in font sizes, for a wide bold face such as DejaVu Sans. */
static double letter_width(gunichar letter)
{
    gboolean is_ascii = letter < 0x80;
    if (g_unichar_iswide(letter) || (is_ascii && strchr("mwMW@%", (int)letter) != NULL))
        return 1.04;
    if (is_ascii && strchr("ijlIJ .,:;'|/\\", (int)letter) != NULL)
        return 0.38;
    if (is_ascii && strchr("frt!\"()[]-", (int)letter) != NULL)
        return 0.49;
    if (is_ascii && strchr("DGHNOQU", (int)letter) != NULL)
        return 0.85;
    return g_unichar_islower(letter) || g_unichar_isdigit(letter) ? 0.7
           : g_unichar_isupper(letter)                            ? 0.77
                                                                  : 0.85;
}

static double width_between(const char *from, const char *to)
{
    double width = 0;
    for (; from < to; from = g_utf8_next_char(from))
        width += letter_width(g_utf8_get_char(from));
    return width;
}

double bold_width(const char *text)
{
    return width_between(text, text + strlen(text));
}

/* A hyphen or an underscore ends a word, and belongs to it. */
static const char *word_end(const char *word)
{
    word += strspn(word, " ");
    word += strcspn(word, " -_");
    return word + strspn(word, "-_");
}

/* A word that is too wide for one line is split into nearly equal parts. */
static const char *split_word(const char *word, double width)
{
    double share = width / ceil(width / (WIDEST_NAME - 1));
    for (; *word != '\0' && (share > 0 || g_unichar_ismark(g_utf8_get_char(word)));
         word = g_utf8_next_char(word))
        share -= letter_width(g_utf8_get_char(word));
    return word;
}

static const char *line_end(const char *line)
{
    const char *end = word_end(line);
    double width = width_between(line, end);

    if (width > WIDEST_NAME)
        return split_word(line, width);
    while (*end != '\0' && (width += width_between(end, word_end(end))) <= WIDEST_PHRASE)
        end = word_end(end);
    return end;
}

NameShape name_shape(const char *name)
{
    NameShape shape = {bold_width(name), 1};
    if (shape.width <= WIDEST_PHRASE)
        return shape;

    shape = (NameShape){0};
    for (const char *end; *name != '\0'; name = end + strspn(end, " ")) {
        end = line_end(name);
        shape = (NameShape){fmax(shape.width, width_between(name, end)), shape.lines + 1};
    }
    return shape;
}

void name_draw(cairo_t *cr, PangoLayout *lettering, const char *name, Point centre, double room,
               double least_size, Colour ink)
{
    guint lines = name_shape(name).lines;
    double pitch = NAME_LINE_HEIGHT * lettering_size(lettering);
    double middle = centre.y - pitch * (lines - 1) / 2;

    if (lines == 1) {
        lettering_fit_or_cut(lettering, name, room, least_size);
        draw_centred(cr, lettering, name, centre, ink);
        return;
    }
    for (const char *end; *name != '\0'; name = end + strspn(end, " ")) {
        end = line_end(name);
        g_autofree char *line = g_strndup(name, (gsize)(end - name));
        double width = lettering_fit_or_cut(lettering, line, room, least_size);
        draw_lettering(cr, lettering, centre.x - width / 2, middle, ink);
        middle += pitch;
    }
}
