#include "export/homework/class-set.h"

#include "puzzle/seeded-shuffle.h"

#include <glib/gi18n.h>

typedef struct {
    GPtrArray *sheets; /* Of Export. */
} ClassSet;

static void clear_content(void *content)
{
    g_ptr_array_unref(((ClassSet *)content)->sheets);
}

static Export *make_sheet(const ExportSource *source, guint32 seed, const ExportMonitor *monitor,
                          GError **error)
{
    g_autoptr(Position) start = position_shuffle_by_seed(source->start, seed, error);
    if (start == NULL)
        return NULL;
    g_autoptr(ExportSource) own = export_source_new(start, &source->query);
    own->note = g_strdup(source->note);
    own->queries = source->queries != NULL ? g_array_ref(source->queries) : NULL;
    own->is_shuffled = TRUE;
    own->shuffle_seed = seed;
    return export_make(source->class_set.view, own, FORMAT_PDF, monitor, error);
}

static gboolean prepare(Export *export, const ExportMonitor *monitor, GError **error)
{
    ClassSet *set = export->content;
    set->sheets = g_ptr_array_new_with_free_func((GDestroyNotify)export_unref);
    export->pages = 0;
    for (guint32 seed = 1; seed <= export->source->class_set.size; seed++) {
        Export *sheet = make_sheet(export->source, seed, monitor, error);
        if (sheet == NULL)
            return FALSE;
        g_ptr_array_add(set->sheets, sheet);
        export->pages += sheet->pages;
        export->paper = sheet->paper;
        if (export->remark == NULL)
            export->remark = g_strdup(sheet->remark);
    }
    return TRUE;
}

static void draw(cairo_t *cr, const Export *export, guint page)
{
    const ClassSet *set = export->content;
    Export *const *sheet = (Export *const *)set->sheets->pdata;
    for (; page >= (*sheet)->pages; sheet++)
        page -= (*sheet)->pages;
    (*sheet)->view->draw(cr, *sheet, page);
}

const ExportView export_class_set = {
    .id = "class-set",
    .name = N_("Worksheet"),
    .formats = 1 << FORMAT_PDF,
    .takes_illegal = TRUE,
    .prepare = prepare,
    .draw = draw,
    .content_size = sizeof(ClassSet),
    .clear_content = clear_content,
};
