/* One view of an ExportSource, prepared so that it can be written in one of the view's formats.
 * It is immutable and reference-counted. */
#pragma once

#include "export/export-source.h"
#include "export/formats.h"
#include "export/legend.h"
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

/* Reports why the answer has no solution, and returns FALSE. */
gboolean export_refuse_unsolved(const Answer *answer, GError **error);

/* Lets another thread follow the work and stop it. */
typedef struct {
    SearchMonitor *monitor;
    GCancellable *cancellable; /* It may be NULL. */
} ExportMonitor;

/* Returns FALSE, with an error, once the export has been cancelled. */
gboolean export_monitor_check(const ExportMonitor *monitor, GError **error);

/* A slide, in pixels. Other pictures keep within it where they can. */
#define SLIDE_WIDTH 1280
#define SLIDE_HEIGHT 720
/* The part of it that the heading and one row of legend leave, and the gap between two views. */
#define ROOM_WIDTH 1248
#define ROOM_HEIGHT 560
#define VIEW_GAP 24
/* The back row can read text of this size, which is over a fiftieth of a slide's height. */
#define LEAST_TEXT_SIZE 15

/* This page number stands for all the pages in one picture. */
#define ALL_PAGES G_MAXUINT

typedef struct Export Export;

struct ExportView {
    const char *id;
    const char *name; /* Untranslated. */
    KindTraits needs; /* The view fits the kinds of problem that have all of these. */
    FormatSet formats;
    gboolean follows_step;     /* At a step its picture is a slide, and it can make a deck. */
    gboolean needs_step;       /* With no step chosen, its picture is of the last one. */
    gboolean shares_page;      /* Its picture can stand beside another view's. */
    gboolean follows_strategy; /* It depends on the strategy even when no step is chosen. */
    gboolean shows_steps;      /* It is always of a recording. */
    gboolean takes_illegal;    /* It accepts a position that breaks the rules. */
    gboolean draws_snapshot;   /* It draws the source's snapshot, if there is one. */
    gboolean is_homework;      /* It has a section for each of the source's `queries`. */

    /* Fills in the export, whose `content` starts zeroed. */
    gboolean (*prepare)(Export *export, const ExportMonitor *monitor, GError **error);
    /* Draws a picture within its frame or, if it has none, anywhere. It must not change the
     * export, which other threads may be drawing. */
    void (*draw)(cairo_t *cr, const Export *export, guint page);
    /* Optional. The caption of a slide, in one line. If NULL, the caption names the strategy. */
    char *(*caption_at)(const Export *export, Instant cursor);
    gsize content_size;
    void (*clear_content)(void *content);
};

extern const ExportView export_board, export_solution, export_tree, export_states, export_layers,
    export_compare, export_steps, export_gallery, export_worksheet, export_answers;

/* NULL-terminated. */
extern const ExportView *const export_views[];

/* Returns NULL if no view has this id. */
const ExportView *export_view_find(const char *id);

static inline gboolean export_view_fits(const ExportView *view, const Position *position)
{
    return problem_has(position_problem(position), view->needs);
}

struct Export {
    /* These are set before the view prepares it. */
    const ExportView *view;
    ExportSource *source;
    Format format;
    Recording *recording; /* It is NULL unless the view shows steps, or the source has a step. */
    Instant first_step;   /* The step of the first slide. It is 0 unless the pages are slides. */
    Point room;           /* A picture of this size leaves a slide the space for its heading. */
    Flood *whole_flood;   /* If the search outlasts its recording, the slide may show this. */
    Answer *outcome;      /* The result of that whole search. */
    Export *beside;       /* The view that has the right-hand part of each page, or NULL. */

    char *text;                        /* The export as DOT or CSV. */
    char *remark;                      /* A note for the user about the export, or NULL. */
    const StateScope *narrowed_states; /* The scope that replaced the source's, or NULL. */

    /* The rest describe a picture. A slide needs only its frame and its keys. */
    char *title; /* It is NULL if the picture has no heading. */
    char *caption;
    /* The size of the picture, which is the same at every step. If it is zero, the picture is
     * cropped to its ink. A slide shrinks a frame that outgrows the room, and other pages grow. */
    Point frame;
    Point paper; /* For a view that draws whole pages itself, their size. Otherwise it is zero. */
    guint keys;  /* A bit for each Mark and LegendKey that it shows at any step. */
    guint pages;
    guint overrun_limit; /* The most moves in one picture, if the solution has more, or else 0. */
    void *content;
};

static inline gboolean export_is_picture(const Export *export)
{
    return formats_include(PICTURE_FORMATS, export->format);
}

static inline gboolean export_has_slides(const Export *export)
{
    return export->first_step > 0;
}

/* The keys of the page's legend, which two views share. */
static inline guint export_keys(const Export *export)
{
    return export->keys | (export->beside != NULL ? export->beside->keys : 0);
}

/* Runs on the calling thread. The view must have the format, and fit the source's position. */
Export *export_make(const ExportView *view, const ExportSource *source, Format format,
                    const ExportMonitor *monitor, GError **error);
Export *export_ref(const Export *export);
void export_unref(Export *export);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Export, export_unref)

/* The step that a page shows, or the recording's last if none was chosen. */
Instant export_cursor(const Export *export, guint page);

/* The search's marks at that step. */
SearchMarks *export_marks(const Export *export, guint page);

/* Suggests a name such as "week2-bfs-board-step-04.svg". `stem` is the document's name, or NULL. */
char *export_file_name(const ExportView *view, const ExportSource *source, const char *stem,
                       Format format);

/* A context that shows the area at its natural size, as vectors in light colours. */
ViewContext export_view_context(const Export *export, Rect area);
