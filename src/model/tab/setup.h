/* A tab's set-up: the start position with its options, the query and the note. This is what Save
 * writes. It has its own undo, and work that is replaced before it was saved goes to its Recent
 * list.
 *
 * Signals:
 *   "changed"        after any change
 *   "start-set"      before that, when a start was set, even the same one again. Its argument says
 *                    whether moves that were played from that start should be kept.
 *   "import-failed"  with the reason, when text that was read in the background is bad
 *   "message"        with something that the user should be told */
#pragma once

#include "model/tab/draft.h"
#include "puzzle/document/document.h"

#define EDG_TYPE_SETUP (edg_setup_get_type())
G_DECLARE_FINAL_TYPE(EdgSetup, edg_setup, EDG, SETUP, GObject)

/* It holds the puzzle's first example. */
EdgSetup *edg_setup_new(const Puzzle *puzzle);
/* Returns NULL if the draft cannot be read as that puzzle. */
EdgSetup *edg_setup_new_for_draft(const Puzzle *puzzle, const Draft *draft, GError **error);

/* These are borrowed until the next change. */
const Position *edg_setup_start(EdgSetup *self);
const Query *edg_setup_query(EdgSetup *self);
const char *edg_setup_note(EdgSetup *self); /* NULL if it has none. */
GFile *edg_setup_file(EdgSetup *self);      /* NULL if it has none. */
const Draft *edg_setup_draft(EdgSetup *self);
GPtrArray *edg_setup_recent(EdgSetup *self);

/* Returns whether a seed made the start, and if so sets `seed`. */
gboolean edg_setup_shuffle_seed(EdgSetup *self, guint32 *seed);

/* Each of these is one step of undo. Bad text changes nothing. Text that is slow to read is
 * accepted at once and read in the background. */
void edg_setup_edit(EdgSetup *self, const Position *start);
void edg_setup_replace(EdgSetup *self, const Position *start); /* Unsaved work goes to Recent. */
gboolean edg_setup_paste(EdgSetup *self, const char *text, GError **error);
gboolean edg_setup_set_option(EdgSetup *self, const PuzzleOption *option, const char *value,
                              GError **error);
void edg_setup_shuffle(EdgSetup *self);
/* It gives what the command line's --shuffle does, and so ignores the difficulty. */
gboolean edg_setup_shuffle_by_seed(EdgSetup *self, guint32 seed, GError **error);
void edg_setup_set_note(EdgSetup *self, const char *note);

/* For a stroke, which begins with edg_setup_edit(). The first call replaces that edit within the
 * same step of undo, and the second removes the step. If the edit changed nothing, or another
 * change has followed it, the first begins a step and the second does nothing. */
void edg_setup_continue_edit(EdgSetup *self, const Position *start);
void edg_setup_cancel_edit(EdgSetup *self);

/* All typing until edg_setup_end_typing() is one step, and is read against the start before it. So
 * half-typed text that happens to be a smaller board does not change the goal. */
gboolean edg_setup_type(EdgSetup *self, const char *text, GError **error);
void edg_setup_end_typing(EdgSetup *self);
/* Typed text that could not be read stays with the set-up until the start is next set. */
const char *edg_setup_unread_text(EdgSetup *self); /* NULL if there is none. */
void edg_setup_drop_unread_text(EdgSetup *self);

/* These also replace the query and the file, and undo brings both back. */
void edg_setup_open(EdgSetup *self, const Document *document, GFile *file, const char *etag);
/* For a plain text file. If the text is ambiguous, `start` is NULL and only the report changes. */
void edg_setup_open_text(EdgSetup *self, const char *text, const Position *start,
                         const ReadReport *report);
void edg_setup_load_example(EdgSetup *self, const Example *example);
gboolean edg_setup_open_draft(EdgSetup *self, const Draft *draft, GError **error);

guint edg_setup_undo_count(EdgSetup *self);
gboolean edg_setup_can_redo(EdgSetup *self);
void edg_setup_undo(EdgSetup *self);
void edg_setup_redo(EdgSetup *self);

/* The tables are a preference and no part of a document, so only the second call changes them. */
void edg_setup_set_query(EdgSetup *self, const Query *query);
void edg_setup_set_tables(EdgSetup *self, Tables tables);

/* The chosen strategy, while Automatic stands in because it does not fit the start; otherwise NULL.
 * It is chosen again as soon as it fits. */
const Strategy *edg_setup_unfit_strategy(EdgSetup *self);

/* Which states the States view shows. Like the query, it is saved but is not a step of undo. */
StateScope edg_setup_state_scope(EdgSetup *self);
void edg_setup_set_state_scope(EdgSetup *self, StateScope scope);

/* The difficulty of later shuffles, which is a preference too. */
Difficulty edg_setup_difficulty(EdgSetup *self);
void edg_setup_set_difficulty(EdgSetup *self, Difficulty difficulty);

void edg_setup_set_recent(EdgSetup *self, GPtrArray *recent);

/* Identifies the document that is open, which edits keep and opening replaces. */
guint edg_setup_document_id(EdgSetup *self);
/* The version of the file when that document last read or wrote it; NULL if it never did. */
const char *edg_setup_etag(EdgSetup *self, guint document_id, GFile *file);
/* On a slow disk, another document may have been opened since the save began. */
void edg_setup_mark_saved(EdgSetup *self, guint document_id, const FileLink *link,
                          const Draft *saved);

/* What was understood of the start's text, or why the last text was ambiguous; otherwise NULL. */
const ReadReport *edg_setup_report(EdgSetup *self);
/* Reads that text again, with one of the report's interpretations. */
gboolean edg_setup_reinterpret(EdgSetup *self, guint index, GError **error);

/* Whether the next start is being read or, if it is large, shuffled in the background. */
gboolean edg_setup_is_importing(EdgSetup *self);
gboolean edg_setup_is_shuffling(EdgSetup *self);
gboolean edg_setup_is_arranging(EdgSetup *self);
/* It also drops ambiguous text that waits for a choice. */
void edg_setup_stop_importing(EdgSetup *self);
