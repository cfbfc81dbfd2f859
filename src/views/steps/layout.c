#include "views/steps/layout.h"

#include "views/steps/path-table.h"
#include "views/steps/seen-summary.h"

#include <glib/gi18n.h>
#include <math.h>

#define SCREEN_MARGIN 12
#define COLUMN_GAP 28
#define MOST_CODE_SHARE 0.6 /* Of the width, where the panel is beside the code. */
#define LOW_HEIGHT 260      /* In a lower window, tables go beside the code, however narrow. */

#define MOST_TEXT_SIZE 22
#define NATURAL_TEXT_SIZE 16 /* Beside text of this size, a card has its natural size. */
#define LEAST_SCREEN_TEXT_SIZE 12
#define TALLEST_CARD 48

/* These are multiples of the text size. */
#define LINE_HEIGHT 1.35
#define PART_GAP 0.4
#define LINE_SPACING 0.05 /* Each unit of spacing adds this to a line, and the next to a gap. */
#define PART_SPACING 0.12

#define MOST_SPACING 8
#define MOST_CARD_PERCENT 140

#define ENTRY_TENTHS 24 /* The side of a table's entry, in tenths of the text size. */
#define MOST_PLACES 120
#define LEAST_OPEN_PLACES 4
#define VERY_SHORT_LIST 12
#define SHORT_LIST 18 /* Text and cards shrink so that a list of this length is whole. */

/* The amounts that can be reduced to make a layout fit. */
typedef enum {
    TEXT_SIZE,
    SPACING,
    CARD_PERCENT,
    CODE_LINES,
    OPEN_PLACES,
    PANEL_SIZE, /* The places of each list, the rows of the path, or an entry's size in tenths. */
    SUMMARY_LINES,
    AMOUNTS,
} Amount;

typedef struct {
    const ViewContext *context;
    const Recording *recording;
    Panel panel;
    Rect room;
    gboolean is_wide;  /* The panel is beside the code, and not at the bottom. */
    double code_width; /* This is a multiple of the text size. */
    double least_card_scale;
    guint amounts[AMOUNTS];
} Plan;

/* An amount is reduced, but no further than to `least`. */
typedef struct {
    Amount amount;
    guint least;
} Reduction;

static Panel panel_of(const Recording *recording)
{
    if (position_puzzle(recording->start)->list_detail_tables != NULL)
        return PANEL_TABLES;
    if (recording_has(recording, TRAIT_VALUES))
        return PANEL_PATH;
    return recording_holds_layers(recording) ? PANEL_LAYERS : PANEL_SEEN;
}

/* Glyphs are hinted, so text is measured at the size at which its fit matters most. */
static double measure_code(const ViewContext *context, const GPtrArray *lines, double size)
{
    g_autoptr(PangoLayout) lettering = view_lettering(context, size, PANGO_WEIGHT_NORMAL);
    double widest = 0;

    for (guint i = 0; i < lines->len; i++) {
        const CodeLine *line = lines->pdata[i];
        double width = lettering_width(lettering, _(line->text)) / size;
        widest = MAX(widest, (line->indent + 1) * CODE_INDENT + width + 0.5);
    }
    return widest;
}

static CardStyle style_of(const Plan *plan, gboolean has_figures)
{
    double size = plan->amounts[TEXT_SIZE];
    double height = plan->context->board->thumbnail(plan->recording->start).height;
    double scale = size / NATURAL_TEXT_SIZE * MIN(1, TALLEST_CARD / height) *
                   plan->amounts[CARD_PERCENT] / 100;
    return card_style_new(plan->context, plan->recording, size, MAX(plan->least_card_scale, scale),
                          has_figures);
}

/* Returns the panel's height. */
static double arrange_panel(const Plan *plan, StepsLayout *layout, Point corner, double width)
{
    guint size = plan->amounts[PANEL_SIZE];
    CardStyle style = style_of(plan, FALSE);
    double height = 0;

    switch (plan->panel) {
    case PANEL_SEEN:
        if (size <= 1)
            return seen_summary_height(layout->text_size, size * plan->amounts[SUMMARY_LINES]);
        layout->seen = card_grid_new(&style, corner, width, size - 1);
        return layout->seen.area.height;
    case PANEL_TABLES:
        layout->details = detail_style_new(plan->recording, layout->text_size,
                                           layout->text_size * size / 10, width);
        return detail_tables_height(plan->recording, layout->details, width);
    case PANEL_PATH:
        return path_table_height(layout->text_size, size);
    case PANEL_LAYERS:
        for (HeldLayer layer = 0; layer < HELD_LAYERS; layer++) {
            layout->layers[layer] =
                card_grid_new(&style, (Point){corner.x, corner.y + height}, width, size);
            height += layout->layers[layer].area.height + 3 * plan->amounts[SPACING];
        }
        break;
    }
    return height;
}

static StepsLayout arrange(const Plan *plan)
{
    Rect room = plan->room;
    double size = plan->amounts[TEXT_SIZE], spacing = plan->amounts[SPACING];
    double gap = round((PART_GAP + spacing * PART_SPACING) * size);
    double code_width =
        CLAMP(ceil(plan->code_width * size), 0.4 * room.width, MOST_CODE_SHARE * room.width);
    StepsLayout layout = {
        .text_size = size,
        .code = {room.x, room.y, plan->is_wide ? round(code_width) : room.width,
                 plan->amounts[CODE_LINES] * floor((LINE_HEIGHT + spacing * LINE_SPACING) * size)},
        .code_lines = plan->amounts[CODE_LINES],
        .panel = plan->panel,
    };
    Rect *panel = &layout.panel_area;
    double bottom = room.y + layout.code.height;

    if (plan->is_wide) {
        double aside = layout.code.width + COLUMN_GAP;
        *panel = (Rect){room.x + aside, room.y, room.width - aside, 0};
        panel->height = arrange_panel(plan, &layout, (Point){panel->x, panel->y}, panel->width);
        bottom = MAX(bottom, room.y + panel->height);
    }
    if (plan->amounts[OPEN_PLACES] > 0) {
        CardStyle style = style_of(plan, TRUE);
        layout.open = card_grid_new(&style, (Point){room.x, bottom + gap}, room.width,
                                    plan->amounts[OPEN_PLACES]);
        bottom += gap + layout.open.area.height;
    }
    if (!plan->is_wide) {
        *panel = (Rect){room.x, bottom + gap, room.width, 0};
        panel->height = arrange_panel(plan, &layout, (Point){panel->x, panel->y}, panel->width);
        bottom += panel->height > 0 ? gap + panel->height : 0;
    }
    layout.size = (Point){plan->context->width, bottom + room.y};
    return layout;
}

static gboolean fits(const Plan *plan)
{
    return arrange(plan).size.y <= plan->context->height;
}

/* Makes the reductions in order until the plan fits. Then it undoes as much of each as it can, from
 * the last, since a later one may have made an earlier one needless. */
static void reduce_to_fit(Plan *plan, const Reduction *reductions, guint count)
{
    if (count == 0 || fits(plan))
        return;
    guint *amount = &plan->amounts[reductions->amount], before = *amount;

    *amount = MIN(before, reductions->least);
    reduce_to_fit(plan, reductions + 1, count - 1);
    for (guint high = before; *amount < high;) {
        guint low = *amount;
        *amount = (low + high + 1) / 2;
        if (!fits(plan)) {
            high = *amount - 1;
            *amount = low;
        }
    }
}

static guint whole_panel_size(const Recording *recording, Panel panel)
{
    switch (panel) {
    case PANEL_SEEN: /* A size of 1 is a summary with no cards. */
        return 1 + MIN(card_list_seen_places(recording), MOST_PLACES);
    case PANEL_LAYERS:
        return MIN(held_layers_widest(recording), MOST_PLACES);
    case PANEL_PATH:
        return card_list_open_places(recording) - 1;
    case PANEL_TABLES:
        break;
    }
    return ENTRY_TENTHS;
}

/* A slide keeps all of its pseudocode, and cards that are legible. */
static void fit(Plan *plan, guint least_text_size)
{
    static const struct {
        guint ample, enough, on_slide, on_screen;
    } panel_sizes[] = {
        [PANEL_SEEN] = {SHORT_LIST / 2, 1, 0, 0},
        [PANEL_TABLES] = {23, 23, 23, 7},
        [PANEL_PATH] = {SHORT_LIST, SHORT_LIST / 2, 3, 2},
        [PANEL_LAYERS] = {VERY_SHORT_LIST, 3, 0, 0},
    };
    gboolean is_slide = plan->context->least_text_size > 0;
    /* The tables and the path say more than the stack that they go with. */
    guint least_open = plan->panel == PANEL_SEEN ? LEAST_OPEN_PLACES : 0;
    guint whole_open = plan->amounts[OPEN_PLACES];
    const Reduction reductions[] = {
        {CARD_PERCENT, 100},
        {SPACING, 2},
        {OPEN_PLACES, whole_open <= SHORT_LIST ? whole_open : VERY_SHORT_LIST},
        {PANEL_SIZE, panel_sizes[plan->panel].ample},
        {TEXT_SIZE, least_text_size},
        {SPACING, 0},
        {CARD_PERCENT, 75},
        {PANEL_SIZE, panel_sizes[plan->panel].enough},
        /* A window scrolls its code before it omits any of a very short list. */
        {OPEN_PLACES, least_open > 0 && whole_open <= VERY_SHORT_LIST ? whole_open : least_open},
        {CODE_LINES, is_slide ? G_MAXUINT : 3},
        {OPEN_PLACES, least_open},
        {PANEL_SIZE,
         is_slide ? panel_sizes[plan->panel].on_slide : panel_sizes[plan->panel].on_screen},
        {CODE_LINES, is_slide ? G_MAXUINT : 1},
        {CARD_PERCENT, 40},
    };
    reduce_to_fit(plan, reductions, G_N_ELEMENTS(reductions));
}

/* A second line of names is worth more than the space between the lines of code. */
static void lengthen_summary(Plan *plan)
{
    if (plan->panel != PANEL_SEEN || plan->amounts[PANEL_SIZE] != 1 ||
        !seen_summary_has_names(plan->recording))
        return;
    Plan longer = *plan;
    longer.amounts[SUMMARY_LINES] = 2;
    reduce_to_fit(&longer, &(Reduction){SPACING, 0}, 1);
    if (fits(&longer))
        *plan = longer;
}

/* Starts from the largest amounts, and reduces them until they fit. */
static StepsLayout lay_out(Plan plan, guint code_lines, double least_text_size)
{
    double code_room = plan.room.width * (plan.is_wide ? 0.52 : 1);

    plan.amounts[TEXT_SIZE] = (guint)CLAMP(code_room / plan.code_width, least_text_size,
                                           MOST_TEXT_SIZE * view_text_scale(plan.context));
    plan.amounts[SPACING] = MOST_SPACING;
    plan.amounts[CARD_PERCENT] = MOST_CARD_PERCENT;
    plan.amounts[CODE_LINES] = code_lines;
    plan.amounts[OPEN_PLACES] =
        plan.panel != PANEL_LAYERS ? MIN(card_list_open_places(plan.recording), MOST_PLACES) : 0;
    plan.amounts[PANEL_SIZE] = whole_panel_size(plan.recording, plan.panel);
    plan.amounts[SUMMARY_LINES] = 1;
    fit(&plan, (guint)least_text_size);
    lengthen_summary(&plan);
    return arrange(&plan);
}

static guint places_of_layer(const StepsLayout *layout)
{
    return card_grid_places(&layout->layers[LAYER_CURRENT]);
}

StepsLayout steps_layout(const ViewContext *context, const Recording *recording)
{
    g_autoptr(GPtrArray) lines = recording_code_lines(recording);
    gboolean is_slide = context->least_text_size > 0;
    double least = is_slide ? context->least_text_size : LEAST_SCREEN_TEXT_SIZE;
    double margin = is_slide ? 0 : SCREEN_MARGIN;
    Panel panel = panel_of(recording);
    Plan plan = {
        .context = context,
        .recording = recording,
        .panel = panel,
        .room = {margin, margin / 2, MAX(1, context->width - 2 * margin), context->height - margin},
        .code_width = measure_code(context, lines, least),
        .least_card_scale = card_style_least_scale(context, recording),
    };
    double width = plan.room.width;

    plan.is_wide = (width > 1.3 * context->height &&
                    plan.code_width * least <= MOST_CODE_SHARE * width - COLUMN_GAP) ||
                   (panel == PANEL_TABLES && context->height < LOW_HEIGHT);
    StepsLayout usual = lay_out(plan, lines->len, least);
    if (panel != PANEL_LAYERS || !plan.is_wide ||
        places_of_layer(&usual) >= held_layers_widest(recording))
        return usual;

    /* Under the code the layers have the whole width, which may show more of them. */
    plan.is_wide = FALSE;
    StepsLayout stacked = lay_out(plan, lines->len, least);
    return stacked.code_lines == lines->len && places_of_layer(&stacked) > places_of_layer(&usual)
               ? stacked
               : usual;
}
