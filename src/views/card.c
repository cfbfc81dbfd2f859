#include "views/card.h"

#include <math.h>

/* As shares of the thumbnail's own size. */
#define LEAST_SCALE_OF_PICTURE 0.22
#define LEAST_SCALE_OF_NUMBER 0.55
#define NUMBER_HEIGHT 17

typedef struct {
    const ViewContext *context;
    const Card *card;
    Frame frame;
    double margin;
    gboolean pictured;
    double number_height;
} Job;

static Frame frame_in(const Job *job, Rect area)
{
    return (Frame){rect_grown(area, -job->margin), job->frame.radius, job->frame.weight};
}

static void paint_under(cairo_t *cr, Rect area, const void *subject)
{
    const Job *job = subject;
    draw_mark_under(cr, job->context->palette, frame_in(job, area), job->card->mark);
}

static void paint_over(cairo_t *cr, Rect area, const void *subject)
{
    const Job *job = subject;
    draw_mark_over(cr, job->context->palette, frame_in(job, area), job->card->mark);
}

static GString *key_of(const char *part, const Job *job)
{
    GString *key = g_string_new(NULL);
    g_string_printf(key, "%s %d %d %d ", part, (int)job->frame.area.width,
                    (int)job->frame.area.height, job->card->mark);
    return key;
}

/* Its mark is stamped too, since fast playback brings dozens of new cards to each frame. */
static void paint_card(cairo_t *cr, Rect area, const void *subject)
{
    const Job *job = subject;
    const ViewContext *context = job->context;
    g_autoptr(GString) under = key_of("under", job);
    g_autoptr(GString) over = key_of("over", job);

    thumbnail_cache_draw(context->thumbnails, cr, under, area, paint_under, job);
    if (job->pictured) {
        g_autoptr(Position) position = position_with_state(job->card->start, job->card->state);
        cairo_save(cr);
        context->board->draw_thumbnail(cr, position, frame_in(job, area).area, context->palette,
                                       context->font_family);
        cairo_restore(cr);
    }
    thumbnail_cache_draw(context->thumbnails, cr, over, area, paint_over, job);
}

static void paint_number(cairo_t *cr, Rect area, const void *subject)
{
    const Job *job = subject;
    draw_visit_number(cr, job->context->palette, job->context->font_family, job->card->number,
                      rect_centre(area), job->number_height, job->card->mark);
}

/* On the top left corner, and growing to the right. */
static void draw_number(cairo_t *cr, const Job *job)
{
    g_autoptr(GString) key = g_string_new(NULL);
    double height = job->number_height;
    Rect area = {job->frame.area.x - height * 0.55, job->frame.area.y - height * 0.78,
                 ceil(visit_number_width(job->card->number, height)), height};
    g_string_printf(key, "number %u %d %d", job->card->number, (int)height,
                    job->card->mark == MARK_SOLUTION);
    thumbnail_cache_draw(job->context->thumbnails, cr, key, area, paint_number, job);
}

Frame card_draw(cairo_t *cr, const ViewContext *context, const Card *card, Rect area)
{
    Thumbnail shape = context->board->thumbnail(card->start);
    Rect whole = {round(area.x), round(area.y), MAX(2, round(area.width)),
                  MAX(2, round(area.height))};
    double scale = whole.height / shape.height;
    Job job = {
        .context = context,
        .card = card,
        .frame = {whole, MIN(shape.radius * scale, whole.width / 2), CLAMP(scale, 0.5, 2)},
        .margin = ceil(1.5 * CLAMP(scale, 0.5, 2)),
        .pictured = scale >= LEAST_SCALE_OF_PICTURE,
        .number_height = round(NUMBER_HEIGHT * MAX(scale, 0.76)),
    };
    g_autoptr(GString) key = key_of("card", &job);

    if (job.pictured)
        g_string_append_len(key, card->state,
                            (gssize)position_problem(card->start)->space.state_size);
    thumbnail_cache_draw(context->thumbnails, cr, key, rect_grown(whole, job.margin), paint_card,
                         &job);
    if (card->in_hand)
        draw_halo(cr, context->palette, job.frame);
    if (card->number > 0 && scale >= LEAST_SCALE_OF_NUMBER)
        draw_number(cr, &job);
    return job.frame;
}
