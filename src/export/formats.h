/* The kinds of file that an export can be. */
#pragma once

#include <glib.h>

typedef enum { FORMAT_SVG, FORMAT_PDF, FORMAT_PNG, FORMAT_DOT, FORMAT_CSV, FORMATS } Format;

/* A bit for each Format. */
typedef guint FormatSet;
enum { PICTURE_FORMATS = 1 << FORMAT_SVG | 1 << FORMAT_PDF | 1 << FORMAT_PNG };

typedef struct {
    const char *name;
    const char *extension; /* Without its dot. */
    const char *media_type;
} FormatInfo;

extern const FormatInfo formats[FORMATS];

static inline gboolean formats_include(FormatSet set, Format format)
{
    return (set >> format & 1) != 0;
}

/* Finds the format by its extension, in either case. Returns FORMATS if none matches. */
Format format_of_file(const char *name);

/* ".svg, .pdf, .png" */
char *formats_list(FormatSet set);
