#include "model/session/draft-store.h"

#include <glib/gstdio.h>

char *draft_store_path(const char *folder, const Draft *draft)
{
    g_autofree char *checksum = draft_checksum(draft);
    return g_strconcat(folder, G_DIR_SEPARATOR_S, checksum, "." DOCUMENT_SUFFIX, NULL);
}

static gboolean holds_in_memory(const GPtrArray *drafts, const Draft *draft)
{
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *other = drafts->pdata[i];
        if (other->large.position != NULL && g_str_equal(other->document, draft->document))
            return TRUE;
    }
    return FALSE;
}

static gboolean add_draft(const char *folder, const Draft *draft, const GPtrArray *earlier,
                          GError **error)
{
    g_autofree char *path = draft_store_path(folder, draft);
    if (holds_in_memory(earlier, draft) && g_file_test(path, G_FILE_TEST_EXISTS))
        return TRUE;
    g_autofree char *text = document_to_text(&draft->large);
    g_mkdir_with_parents(folder, 0700);
    /* It must be whole and on the disk before the text that it replaces is removed. */
    return g_file_set_contents_full(
        path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE, 0600, error);
}

gboolean draft_store_add(const char *folder, const GPtrArray *drafts, const GPtrArray *earlier,
                         GError **error)
{
    for (guint i = 0; i < drafts->len; i++) {
        const Draft *draft = drafts->pdata[i];
        if (draft->large.position != NULL && !add_draft(folder, draft, earlier, error))
            return FALSE;
    }
    return TRUE;
}

void draft_store_keep_only(const char *folder, const GPtrArray *drafts, gboolean sets_aside)
{
    g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
    g_autoptr(GHashTable) kept = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    if (listing == NULL)
        return;
    for (guint i = 0; i < drafts->len; i++)
        if (((const Draft *)drafts->pdata[i])->large_size > 0)
            g_hash_table_add(kept, draft_store_path(folder, drafts->pdata[i]));

    for (const char *name; (name = g_dir_read_name(listing)) != NULL;) {
        g_autofree char *path = g_strconcat(folder, G_DIR_SEPARATOR_S, name, NULL);
        g_autofree char *aside = g_strconcat(path, ".damaged", NULL);
        /* The pattern also matches a temporary file that a crash left. */
        if (!g_pattern_match_simple("*." DOCUMENT_SUFFIX "*", name) ||
            g_str_has_suffix(name, ".damaged") || g_hash_table_contains(kept, path))
            continue;
        if (sets_aside)
            g_rename(path, aside);
        else
            g_remove(path);
    }
}
