/* A set-up as text, which is how the session and the Recent list keep it. A draft is
 * reference-counted, and immutable once it is shared. */
#pragma once

#include "puzzle/document/document.h"

#include <gio/gio.h>

/* The file that a set-up was opened from or saved to. */
typedef struct {
    GFile *file;    /* NULL if there is none. */
    char *etag;     /* The file's version at that time; it may be NULL. */
    char *checksum; /* Of the document that the file held. */
} FileLink;

FileLink file_link_new(GFile *file, const char *etag, const char *document);
FileLink file_link_copy(const FileLink *link);
void file_link_clear(FileLink *link);
gboolean file_link_is_to(const FileLink *link, GFile *file);

typedef struct {
    char *document; /* If its position is large, that is abbreviated: see draft_text(). */
    char *typed;    /* Text in the position field that could not be read, or NULL. */
    char *summary;  /* The beginning of that, or of its note or position, on one line. */
    FileLink link;
    gboolean edited;         /* The user made it, unlike an example or a shuffle. */
    gboolean options_chosen; /* The user chose its goal and other options, and no example did. */
    gint64 time;             /* When it was last current, in seconds since 1970. */

    /* A large position is either in memory, in `large`, or in the file at `stored_at`. */
    gsize large_size;
    Document large;
    char *stored_at;
} Draft;

/* The caller fills in its link and its flags. `typed` may be NULL. */
Draft *draft_new(const Document *document, const char *typed);
Draft *draft_ref(const Draft *draft);
void draft_unref(Draft *draft);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Draft, draft_unref)

/* The document's whole text. For a large draft it is slow, and belongs on a worker. */
char *draft_text(const Draft *draft, GError **error);
/* It refuses a draft of another puzzle, and is slow only if the draft is stored in a file. */
gboolean draft_read(const Draft *draft, const Puzzle *puzzle, Document *document, GError **error);
char *draft_checksum(const Draft *draft);

/* Whether it has a file, and is not what the file holds. */
gboolean draft_differs_from_file(const Draft *draft);

/* Whether less than half of the old text is left at the ends of the new. */
gboolean text_is_mostly_rewritten(const char *old, const char *new);
/* Whether the option cut rows or columns off a grid when it changed `from` into `to`. */
gboolean option_crops_grid(const PuzzleOption *option, const Position *from, const Position *to);

/* A Recent list is an immutable array of drafts, newest first. Each of these makes a new one. */
#define MOST_RECENT 100
#define MOST_RECENT_BYTES ((gsize)64 << 20) /* Of its large drafts together. */

GPtrArray *recent_list_new(void);
/* The draft replaces any other with the same text. `overflowed` is set if large drafts are dropped
 * for their size. */
GPtrArray *recent_list_with(const GPtrArray *list, const Draft *draft, gboolean *overflowed);
/* It drops the draft that was saved, and gives the others of that file its new version. */
GPtrArray *recent_list_after_save(const GPtrArray *list, const Draft *saved, const FileLink *link);
