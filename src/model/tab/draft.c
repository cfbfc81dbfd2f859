#include "model/tab/draft.h"

#include "search/ref-count.h"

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

static void clear(void *data)
{
    Draft *draft = data;
    g_free(draft->document);
    g_free(draft->summary);
    file_link_clear(&draft->link);
}

DEFINE_REF_COUNTING(Draft, draft, clear)

gboolean draft_differs_from_file(const Draft *draft)
{
    g_autofree char *checksum = draft->link.file != NULL ? checksum_of(draft->document) : NULL;
    return checksum != NULL && g_strcmp0(checksum, draft->link.checksum) != 0;
}

GPtrArray *recent_list_new(void)
{
    return g_ptr_array_new_with_free_func((GDestroyNotify)draft_unref);
}

GPtrArray *recent_list_without(const GPtrArray *list, const char *document)
{
    GPtrArray *rest = recent_list_new();
    for (guint i = 0; i < list->len; i++) {
        const Draft *draft = list->pdata[i];
        if (!g_str_equal(draft->document, document))
            g_ptr_array_add(rest, draft_ref(draft));
    }
    return rest;
}

GPtrArray *recent_list_with(const GPtrArray *list, const Draft *draft)
{
    GPtrArray *longer = recent_list_without(list, draft->document);
    g_ptr_array_insert(longer, 0, draft_ref(draft));
    g_ptr_array_set_size(longer, (int)MIN(longer->len, MOST_RECENT));
    return longer;
}
