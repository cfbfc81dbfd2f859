#include "export/formats.h"

#include <string.h>

const FormatInfo formats[FORMATS] = {
    [FORMAT_SVG] = {"SVG", "svg", "image/svg+xml"},
    [FORMAT_PDF] = {"PDF", "pdf", "application/pdf"},
    [FORMAT_PNG] = {"PNG", "png", "image/png"},
    [FORMAT_DOT] = {"DOT", "dot", "text/vnd.graphviz"},
    [FORMAT_CSV] = {"CSV", "csv", "text/csv"},
};

Format format_of_file(const char *name)
{
    const char *dot = strrchr(name, '.');
    for (Format format = 0; dot != NULL && format < FORMATS; format++)
        if (g_ascii_strcasecmp(dot + 1, formats[format].extension) == 0)
            return format;
    return FORMATS;
}

char *formats_list(FormatSet set)
{
    GString *text = g_string_new(NULL);
    for (Format format = 0; format < FORMATS; format++)
        if (formats_include(set, format))
            g_string_append_printf(text, "%s.%s", text->len > 0 ? ", " : "",
                                   formats[format].extension);
    return g_string_free(text, FALSE);
}
