/* One view of an ExportSource, prepared so that it can be written in any of the view's formats. It
 * is immutable and reference-counted. */
#pragma once

#include "export/export-source.h"
#include "export/formats.h"
#include "views/view-context.h"

#include <gio/gio.h>

#define EXPORT_ERROR (export_error_quark())
GQuark export_error_quark(void);
typedef enum {
    EXPORT_ERROR_UNFIT,
    EXPORT_ERROR_UNSOLVABLE,
    EXPORT_ERROR_LIMIT,
    EXPORT_ERROR_CANCELLED,
} ExportError;

/* Reports the error, and returns FALSE. */
gboolean export_refuse(GError **error, ExportError code, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

/* Lets another thread follow the work and stop it. */
typedef struct {
    SearchMonitor *monitor;
    GCancellable *cancellable; /* It may be NULL. */
} ExportMonitor;

/* Returns FALSE, with an error, once the export has been cancelled. */
gboolean export_monitor_check(const ExportMonitor *monitor, GError **error);

/* The entries of a legend. Their numbers follow those of Mark, which are entries too. */
typedef enum { KEY_CURRENT_NODE = MARK_SOLUTION + 1, KEY_ALTERNATIVE, KEY_BEYOND } LegendKey;

/* Pictures aim for this width, and the heading of a wider one grows with it. */
#define SLIDE_WIDTH 1340

/* This page number stands for all the pages in one picture. */
#define ALL_PAGES G_MAXUINT

typedef struct Export Export;

typedef struct {
    const char *id;
    const char *name; /* Untranslated. */
    KindTraits needs; /* The view fits the kinds of problem that have all of these. */
    FormatSet formats;
    gboolean follows_step;
    gboolean follows_strategy; /* It depends on the strategy even when no step is chosen. */
    gboolean shows_steps;      /* It is always of a recording. */
    gboolean takes_illegal;    /* It accepts a position that breaks the rules. */

    /* Fills in the export, whose `content` starts zeroed. */
    gboolean (*prepare)(Export *export, const ExportMonitor *monitor, GError **error);
    /* Draws a picture. It may draw anywhere, as the page is cropped to its frame or its ink. */
    void (*draw)(cairo_t *cr, const Export *export, guint page);
    gsize content_size;
    void (*clear_content)(void *content);
} ExportView;

extern const ExportView export_board, export_solution, export_tree, export_states, export_layers,
    export_compare, export_steps;

/* NULL-terminated. */
extern const ExportView *const export_views[];

static inline gboolean export_view_fits(const ExportView *view, const Position *position)
{
    return problem_has(position_problem(position), view->needs);
}

struct Export {
    const ExportView *view;
    ExportSource *source;
    char *text;   /* The export as DOT or CSV. */
    char *remark; /* A note for the user about the export, or NULL. */

    /* The rest describe a picture. */
    char *title; /* It is NULL if the picture has no heading. */
    char *caption;
    char *sentence; /* What the step does, or NULL. */
    Point frame;    /* A slide's fixed size. If it is zero, the picture is cropped to its ink. */
    guint keys;     /* A bit for each Mark and LegendKey that it shows. */
    guint pages;
    guint overrun_limit; /* The most moves in one picture, if the solution has more, or else 0. */
    void *content;
};

/* Runs on the calling thread. The view must fit the source's position. */
Export *export_make(const ExportView *view, const ExportSource *source,
                    const ExportMonitor *monitor, GError **error);
Export *export_ref(const Export *export);
void export_unref(Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_unref)

/* Suggests a name such as "week2-bfs-board-step-04.svg". `stem` is the document's name, or NULL. */
char *export_file_name(const ExportView *view, const ExportSource *source, const char *stem,
                       Format format);

/* A context that shows the area at its natural size, as vectors in light colours. */
ViewContext export_view_context(const Export *export, Rect area);
