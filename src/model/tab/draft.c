#include "model/tab/draft.h"

#include "puzzle/document/file-input.h"
#include "puzzle/large-position.h"
#include "search/ref-count.h"

#include <glib/gi18n.h>
#include <string.h>

#define LONGEST_SUMMARY 40 /* In characters. */

static char *checksum_of(const char *document)
{
    return g_compute_checksum_for_string(G_CHECKSUM_SHA256, document, -1);
}

FileLink file_link_new(GFile *file, const char *etag, const char *document)
{
    return (FileLink){g_object_ref(file), g_strdup(etag), checksum_of(document)};
}

FileLink file_link_copy(const FileLink *link)
{
    return (FileLink){link->file != NULL ? g_object_ref(link->file) : NULL, g_strdup(link->etag),
                      g_strdup(link->checksum)};
}

void file_link_clear(FileLink *link)
{
    g_clear_object(&link->file);
    g_clear_pointer(&link->etag, g_free);
    g_clear_pointer(&link->checksum, g_free);
}

gboolean file_link_is_to(const FileLink *link, GFile *file)
{
    return link->file != NULL && file != NULL ? g_file_equal(link->file, file) : link->file == file;
}

static char *summarise(const Document *document, const char *typed)
{
    const Position *start = document->position;
    g_autofree char *text = typed != NULL            ? g_strdup(typed)
                            : document->note != NULL ? g_strdup(document->note)
                                                     : position_format_briefly(start);
    g_strdelimit(text, "\t\r\n", ' ');
    if (g_utf8_strlen(text, -1) <= LONGEST_SUMMARY)
        return g_steal_pointer(&text);
    *g_utf8_offset_to_pointer(text, LONGEST_SUMMARY) = '\0';
    return g_strconcat(text, "…", NULL);
}

Draft *draft_new(const Document *document, const char *typed)
{
    Draft *draft = g_atomic_rc_box_new(Draft);
    *draft = (Draft){
        .document = document_to_brief_text(document),
        .typed = g_strdup(typed),
        .summary = summarise(document, typed),
        .time = g_get_real_time() / G_USEC_PER_SEC,
        .large_size = position_large_size(document->position),
    };
    if (draft->large_size > 0)
        draft->large = document_copy(document);
    return draft;
}

static void clear(void *data)
{
    Draft *draft = data;
    g_free(draft->document);
    g_free(draft->typed);
    g_free(draft->summary);
    file_link_clear(&draft->link);
    document_clear(&draft->large);
    g_free(draft->stored_at);
}

DEFINE_REF_COUNTING(Draft, draft, clear)

char *draft_text(const Draft *draft, GError **error)
{
    if (draft->large.position != NULL)
        return document_to_text(&draft->large);
    if (draft->stored_at == NULL)
        return g_strdup(draft->document);
    g_autoptr(GFile) file = g_file_new_for_path(draft->stored_at);
    return file_input_read_file(file, NULL, error);
}

gboolean draft_read(const Draft *draft, const Puzzle *puzzle, Document *document, GError **error)
{
    if (draft->large.position != NULL) {
        *document = document_copy(&draft->large);
        return TRUE;
    }
    g_autofree char *text = draft_text(draft, error);
    return text != NULL && document_read(document, text, NULL, error) &&
           (position_puzzle(document->position) == puzzle ||
            puzzle_refuse(error, _("It is of another puzzle")));
}

char *draft_checksum(const Draft *draft)
{
    return checksum_of(draft->document);
}

gboolean draft_differs_from_file(const Draft *draft)
{
    g_autofree char *checksum = draft->link.file != NULL ? checksum_of(draft->document) : NULL;
    return checksum != NULL && g_strcmp0(checksum, draft->link.checksum) != 0;
}

gboolean text_is_mostly_rewritten(const char *old, const char *new)
{
    gsize old_length = strlen(old), new_length = strlen(new), head = 0, tail = 0;
    gsize shorter = MIN(old_length, new_length);
    while (head < shorter && old[head] == new[head])
        head++;
    while (head + tail < shorter && old[old_length - 1 - tail] == new[new_length - 1 - tail])
        tail++;
    return 2 * (head + tail) < old_length;
}

gboolean option_crops_grid(const PuzzleOption *option, const Position *from, const Position *to)
{
    if (option->kind != OPTION_SIZE || !position_puzzle(from)->is_on_grid)
        return FALSE;
    g_autofree char *old = option->get(from), *new = option->get(to);
    g_auto(GStrv) old_sides = g_strsplit(old, "x", 2), new_sides = g_strsplit(new, "x", 2);
    for (guint i = 0; i < 2; i++)
        if (g_ascii_strtoull(new_sides[i], NULL, 10) < g_ascii_strtoull(old_sides[i], NULL, 10))
            return TRUE;
    return FALSE;
}

GPtrArray *recent_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)draft_unref);
}

static gboolean have_same_text(const Draft *a, const Draft *b)
{
    return g_str_equal(a->document, b->document) && g_strcmp0(a->typed, b->typed) == 0;
}

static Draft *copy_with_link(const Draft *draft, const FileLink *link)
{
    Draft *copy = g_atomic_rc_box_new(Draft);
    *copy = *draft;
    copy->document = g_strdup(draft->document);
    copy->typed = g_strdup(draft->typed);
    copy->summary = g_strdup(draft->summary);
    copy->link = file_link_copy(link);
    copy->stored_at = g_strdup(draft->stored_at);
    if (draft->large.position != NULL)
        copy->large = document_copy(&draft->large);
    return copy;
}

GPtrArray *recent_list_after_save(const GPtrArray *list, const Draft *saved, const FileLink *link)
{
    GPtrArray *rest = recent_list_new();
    for (guint i = 0; i < list->len; i++) {
        const Draft *draft = list->pdata[i];
        if (draft->typed != NULL || !have_same_text(draft, saved))
            g_ptr_array_add(rest, file_link_is_to(&draft->link, link->file)
                                      ? copy_with_link(draft, link)
                                      : draft_ref(draft));
    }
    return rest;
}

GPtrArray *recent_list_with(const GPtrArray *list, const Draft *draft, gboolean *overflowed)
{
    GPtrArray *longer = recent_list_new();
    gsize bytes = draft->large_size;
    g_ptr_array_add(longer, draft_ref(draft));
    for (guint i = 0; i < list->len && longer->len < MOST_RECENT; i++) {
        const Draft *older = list->pdata[i];
        if (have_same_text(older, draft))
            continue;
        bytes += older->large_size;
        if (older->large_size > 0 && bytes > MOST_RECENT_BYTES)
            *overflowed = TRUE;
        else
            g_ptr_array_add(longer, draft_ref(older));
    }
    return longer;
}
