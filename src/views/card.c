#include "views/card.h"

#include "paint/lettering-cache.h"
#include "paint/text-log.h"

#include <math.h>

/* These are shares of the thumbnail's own size. */
#define LEAST_SCALE_OF_PICTURE 0.22
#define LEAST_SCALE_OF_NUMBER 0.55
#define NUMBER_HEIGHT 17
#define MOST_SCALE 4

typedef struct {
    const ViewContext *context;
    const Card *card;
    Frame frame;
    double margin;
    gboolean pictured;
    double number_height;
} CardPainter;

static Frame frame_in(const CardPainter *painter, Rect area)
{
    return (Frame){rect_grown(area, -painter->margin), painter->frame.radius,
                   painter->frame.weight};
}

static void paint_under(cairo_t *cr, Rect area, const void *data)
{
    const CardPainter *painter = data;
    draw_mark_under(cr, painter->context->palette, frame_in(painter, area), painter->card->mark);
}

static void paint_over(cairo_t *cr, Rect area, const void *data)
{
    const CardPainter *painter = data;
    draw_mark_over(cr, painter->context->palette, frame_in(painter, area), painter->card->mark);
}

static GString *key_of(const char *part, const CardPainter *painter)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %d %d %d %d ", part, (int)painter->frame.area.width,
                    (int)painter->frame.area.height, painter->card->mark,
                    (int)(painter->frame.weight * 8));
    return key;
}

/* The mark is cached too, since fast playback brings dozens of new cards to each frame. */
static void paint_card(cairo_t *cr, Rect area, const void *data)
{
    const CardPainter *painter = data;
    const ViewContext *context = painter->context;
    g_autoptr(GString) under = key_of("under", painter);
    g_autoptr(GString) over = key_of("over", painter);

    thumbnail_cache_draw(context->thumbnails, cr, under, area, paint_under, painter);
    if (painter->pictured) {
        g_autoptr(Position) position =
            position_with_state(painter->card->start, painter->card->state);
        cairo_save(cr);
        context->board->draw_thumbnail(cr, position, frame_in(painter, area).area, context->palette,
                                       context->font_family);
        cairo_restore(cr);
    }
    thumbnail_cache_draw(context->thumbnails, cr, over, area, paint_over, painter);
}

static void paint_number(cairo_t *cr, Rect area, const void *data)
{
    const CardPainter *painter = data;
    draw_visit_number(cr, painter->context->palette, painter->context->font_family,
                      painter->card->number, rect_centre(area), painter->number_height,
                      painter->card->mark);
}

double card_number_height(const ViewContext *context, double label_scale)
{
    return MAX(round(NUMBER_HEIGHT * MAX(label_scale, 0.76)),
               ceil(context->least_text_size / VISIT_NUMBER_TEXT_SHARE));
}

/* The number sits on the top left corner. On a narrow card it moves left, to clear the edge that
 * arrives in the middle. */
static void draw_number(cairo_t *cr, const CardPainter *painter)
{
    g_autoptr(GString) key = g_string_new(NULL);
    double height = painter->number_height;
    double width = ceil(visit_number_width(painter->card->number, height));
    Rect card = painter->frame.area;
    double overhang = CLAMP(width + 3 - card.width / 2, height * 0.5, height * 0.75);
    Rect area = {card.x - overhang, card.y - height * 0.78, width, height};
    g_string_printf(key, "number %u %d %d", painter->card->number, (int)height,
                    painter->card->mark == MARK_SOLUTION);
    thumbnail_cache_draw(painter->context->thumbnails, cr, key, area, paint_number, painter);
}

Frame card_draw(cairo_t *cr, const ViewContext *context, const Card *card, Rect area)
{
    double scale = MAX(2, round(area.height)) / context->board->thumbnail(card->start).height;
    return card_draw_scaled(cr, context, card, area, scale);
}

Frame card_draw_scaled(cairo_t *cr, const ViewContext *context, const Card *card, Rect area,
                       double label_scale)
{
    Thumbnail shape = context->board->thumbnail(card->start);
    Rect whole = {round(area.x), round(area.y), MAX(2, round(area.width)),
                  MAX(2, round(area.height))};
    double scale = whole.height / shape.height;
    CardPainter painter = {
        .context = context,
        .card = card,
        .frame = {whole, MIN(shape.radius * scale, whole.width / 2), CLAMP(label_scale, 0.5, 2)},
        .margin = ceil(1.5 * CLAMP(label_scale, 0.5, 2)),
        .pictured = scale >= LEAST_SCALE_OF_PICTURE,
        .number_height = card_number_height(context, label_scale),
    };
    g_autoptr(GString) key = key_of("card", &painter);

    if (painter.pictured)
        g_string_append_len(key, card->state,
                            (gssize)position_problem(card->start)->space.state_size);
    thumbnail_cache_draw(context->thumbnails, cr, key, rect_grown(whole, painter.margin),
                         paint_card, &painter);
    if (card->is_current)
        draw_halo(cr, context->palette, painter.frame);
    if (card->number > 0 && label_scale >= LEAST_SCALE_OF_NUMBER)
        draw_number(cr, &painter);
    return painter.frame;
}

/* Nothing is drawn on `shared`. It caches the text that earlier thumbnails have shaped. */
static double smallest_text(const Board *board, const Position *position, double scale,
                            cairo_t *shared)
{
    Thumbnail shape = board->thumbnail(position);
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    lettering_cache_share(cr, shared);
    board->draw_thumbnail(cr, position,
                          (Rect){0, 0, floor(shape.width * scale), floor(shape.height * scale)},
                          &light_palette, NULL);
    double size = text_log_smallest(log);
    cairo_destroy(cr);
    return size;
}

/* Font sizes are rounded, so text does not grow evenly with its thumbnail. */
double cards_legible_scale(const Board *board, const Position *const *positions, guint count,
                           double size, double least)
{
    GArray *log = NULL;
    cairo_t *shared = text_log_context_new(&log);
    double scale = least;
    for (guint i = 0; i < count; i++)
        while (scale < MOST_SCALE && smallest_text(board, positions[i], scale, shared) < size)
            scale *= 1.03;
    cairo_destroy(shared);
    return scale;
}

double card_legible_scale(const Board *board, const Position *position, double size, double least)
{
    return cards_legible_scale(board, &position, 1, size, least);
}
