/* What a reader says about the text that it read: what it understood, what it skipped, and what
 * else the text could mean. All of it is translated plain text. A report is reference-counted, and
 * immutable once its reader has returned. */
#pragma once

#include <glib.h>

/* One meaning of a text, and the setting that selects it. A list of them ends with a NULL label. */
typedef struct {
    const char *label; /* For a button, as "One-Way Edges". */
    const char *option;
    const char *value;
} Interpretation;

typedef struct {
    char *summary;           /* One line, or NULL. For ambiguous text it says what is unclear. */
    GPtrArray *warnings;     /* Of strings: what was safely skipped or assumed. */
    GArray *interpretations; /* Other meanings that the user can choose. */
    gboolean ambiguous;      /* The text was refused, and one of those must be chosen. */
    /* The text is surely meant as this puzzle, even if it lacks something such as a goal. */
    gboolean plausible;
    /* What the text lacks and which flags give it, if the reader had to choose a part such as the
     * start. The window accepts the choice, but the command line refuses with this. Not owned. */
    const char *missing;
} ReadReport;

ReadReport *read_report_new(void);
ReadReport *read_report_ref(const ReadReport *report);
void read_report_unref(ReadReport *report);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(ReadReport, read_report_unref)

/* These do nothing if the report is NULL. Only the first few warnings are kept. */
void read_report_summarise(ReadReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void read_report_warn(ReadReport *report, const char *format, ...) G_GNUC_PRINTF(2, 3);
void read_report_offer(ReadReport *report, Interpretation other);

/* Refuses text that has several meanings, and returns FALSE. The message only says what is unclear:
 * the command line adds the flags that settle it, and the window offers a button for each. */
gboolean refuse_ambiguous(GError **error, const Interpretation *meanings, const char *format, ...)
    G_GNUC_PRINTF(3, 4);
/* The report of such a refusal, or NULL for any other error. It is borrowed. */
const ReadReport *ambiguity_report(const GError *error);
