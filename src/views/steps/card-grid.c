#include "views/steps/card-grid.h"

#include "puzzle/wording/report.h"
#include "search/divide-up.h"
#include "views/node-card.h"

#include <math.h>

/* These are multiples of the text size. */
#define HEADING_HEIGHT 1.5
#define COUNT_WIDTH 4.8
#define LABEL_SIZE 0.8

/* These are multiples of the size of a label. */
#define FIGURE_HEIGHT 1.2
#define LABEL_HEIGHT 1.4
#define LABEL_WIDTH 6.6
#define NUMBER_WIDTH 4.2

#define HALO_WIDTH 6.5 /* This is in the units of a thumbnail. */

#define ROW_GAP 3
#define LEAST_LABEL_SIZE 11
#define STATES_MEASURED 48
#define MOST_VISIT_NUMBER 999 /* Room for longer ones would spread the cards too far. */

static double label_size(const ViewContext *context, double text_size)
{
    return floor(MAX(MAX(LEAST_LABEL_SIZE, context->least_text_size), LABEL_SIZE * text_size));
}

/* A game's root has no value at first, but will have one. */
static guint lines_of_figures(const Recording *recording)
{
    return recording_has(recording, TRAIT_VALUES)
               ? 1
               : node_card_lines(&(NodeCard){recording, 0, .cursor = 1});
}

CardStyle card_style_new(const ViewContext *context, const Recording *recording, double text_size,
                         double card_scale, gboolean has_figures)
{
    Thumbnail shape = context->board->thumbnail(recording->start);
    double label = label_size(context, text_size), scale = label / NODE_TEXT_SIZE;
    double halo = HALO_WIDTH * scale, number = card_number_height(context, scale);
    Rect card = {0, ceil(0.8 * number), shape.width * card_scale, shape.height * card_scale};
    Point cell = {MAX(card.width + 2 * halo + 4, NUMBER_WIDTH * label),
                  card.y + card.height + halo + ROW_GAP};

    cell.x = MAX(
        cell.x,
        visit_number_width(MIN(recording->trace_index.most_visits, MOST_VISIT_NUMBER), number) + 4);
    if (has_figures) {
        cell.x = MAX(MAX(cell.x, LABEL_WIDTH * label),
                     node_card_pitch(context->board, recording) * MIN(scale, card_scale));
        cell.y +=
            lines_of_figures(recording) * round(FIGURE_HEIGHT * label) + LABEL_HEIGHT * label + 4;
    }
    cell = (Point){ceil(cell.x), ceil(cell.y)};
    card.x = (cell.x - card.width) / 2;
    return (CardStyle){text_size, has_figures, cell, card};
}

double card_style_least_scale(const ViewContext *context, const Recording *recording)
{
    double scale = context->least_text_size / NODE_TEXT_SIZE;
    guint stride = recording->recorded_nodes / STATES_MEASURED + 1;

    for (TreeIndex node = 0; scale > 0 && node < recording->recorded_nodes; node += stride) {
        g_autoptr(Position) position = recording_position(recording, node);
        scale = card_legible_scale(context->board, position, context->least_text_size, scale);
    }
    return scale;
}

static double heading_height(const CardStyle *style)
{
    return round(HEADING_HEIGHT * style->text_size);
}

CardGrid card_grid_new(const CardStyle *style, Point corner, double width, guint places)
{
    guint columns = (guint)MAX(1, width / style->cell.x);
    guint rows = divide_up(places, columns);
    return (CardGrid){*style,
                      {corner.x, corner.y, width, heading_height(style) + rows * style->cell.y},
                      columns,
                      rows};
}

static Rect cell_at(const CardGrid *grid, guint index)
{
    Point cell = grid->style.cell;
    guint row = index / grid->columns;
    return (Rect){grid->area.x + index % grid->columns * cell.x,
                  grid->area.y + heading_height(&grid->style) + row * cell.y + ROW_GAP, cell.x,
                  cell.y - ROW_GAP};
}

static Rect card_at(const CardGrid *grid, guint index)
{
    Rect cell = cell_at(grid, index);
    return rect_moved(grid->style.card, cell.x, cell.y);
}

static const Slot *slot_at(const CardList *list, guint index)
{
    return &g_array_index(list->slots, Slot, index);
}

static void draw_heading(cairo_t *cr, const ViewContext *context, const CardGrid *grid,
                         const CardList *list)
{
    double size = grid->style.text_size, count_width = round(COUNT_WIDTH * size);
    Rect line = {grid->area.x, grid->area.y, grid->area.width, heading_height(&grid->style) - 1};
    g_autofree char *count = report_count(list->count);
    TextStyle style = {size, context->palette->text, .bold = TRUE};

    view_write(cr, context, list->title,
               (Rect){line.x, line.y, line.width - count_width, line.height}, style);
    style.alignment = PANGO_ALIGN_RIGHT;
    view_write(cr, context, count,
               (Rect){line.x + line.width - count_width, line.y, count_width, line.height}, style);
    view_fill(cr, (Rect){round(line.x), round(line.y + line.height), round(line.width), 1},
              colour_mix(context->palette->paper, context->palette->line, 0.6));
}

/* A band behind the members sets them apart from the nodes that are beside the list. */
static void draw_bands(cairo_t *cr, const Palette *palette, const CardGrid *grid,
                       const CardList *list)
{
    for (guint first = 0, end; first < list->slots->len; first = end) {
        end = first + 1;
        if (!slot_at(list, first)->is_member)
            continue;
        while (end < list->slots->len && end % grid->columns != 0 && slot_at(list, end)->is_member)
            end++;
        fill_rounded(cr, rect_around(cell_at(grid, first), cell_at(grid, end - 1)), 8,
                     colour_mix(palette->paper, palette->line, 0.24));
    }
}

static Colour change_colour(const Palette *palette, Change change)
{
    const Colour colours[] = {
        [CHANGE_NONE] = palette->text,
        [CHANGE_ADDED] = palette->success,
        [CHANGE_TAKEN] = palette->highlight,
        [CHANGE_MATCHED] = palette->danger,
    };
    return colours[change];
}

/* The sign is a plus for a node that was added, and an equals sign for a state met again. */
static void draw_sign(cairo_t *cr, const Palette *palette, Change change, Rect card, double radius)
{
    Point centre = {card.x + card.width - radius / 3, card.y - radius / 2};
    double arm = 0.55 * radius, thickness = 0.25 * radius;
    double offset = change == CHANGE_ADDED ? 0 : thickness;

    fill_circle(cr, centre, radius, change_colour(palette, change));
    view_fill(cr, rect_moved(rect_centred(centre, 2 * arm, thickness), 0, -offset), palette->paper);
    view_fill(cr,
              change == CHANGE_ADDED
                  ? rect_centred(centre, thickness, 2 * arm)
                  : rect_moved(rect_centred(centre, 2 * arm, thickness), 0, offset),
              palette->paper);
}

static void draw_label(cairo_t *cr, const ViewContext *context, const Slot *slot, Rect cell,
                       double size)
{
    const Palette *palette = context->palette;
    double height = round(LABEL_HEIGHT * size);
    gboolean stands_out = !slot->is_pruned && (slot->is_member || slot->change != CHANGE_NONE);
    Colour plain = slot->is_pruned ? palette->danger : palette->dim_text;

    view_write(cr, context, slot->label,
               (Rect){cell.x, cell.y + cell.height - height - 2, cell.width, height},
               (TextStyle){size, stands_out ? palette->paper : plain, !slot->is_pruned,
                           PANGO_ALIGN_CENTER,
                           stands_out ? change_colour(palette, slot->change) : 0});
}

static void draw_slot(cairo_t *cr, const ViewContext *context, const CardGrid *grid,
                      const StepsScene *scene, const Slot *slot, guint index)
{
    const Palette *palette = context->palette;
    Rect cell = cell_at(grid, index), card = card_at(grid, index);
    double size = label_size(context, grid->style.text_size), scale = size / NODE_TEXT_SIZE;
    NodeLabels labels = {scale, cell.width + NODE_LABEL_GAP * scale,
                         grid->style.has_figures && !scene->conceals ? LINES_FIGURES : LINES_NONE,
                         MOST_VISIT_NUMBER};

    if (slot->omitted > 0) {
        g_autofree char *text = omitted_nodes_text(slot->omitted);
        view_write(cr, context, text, (Rect){cell.x, card.y, cell.width, card.height},
                   (TextStyle){size, palette->text, .alignment = PANGO_ALIGN_CENTER});
    }
    if (slot->node == NO_TREE_NODE)
        return;
    if (slot->change != CHANGE_NONE)
        fill_rounded(cr, cell, 8,
                     colour_mix(palette->paper, change_colour(palette, slot->change), 0.2));
    node_card_draw(cr, context,
                   &(NodeCard){scene->recording, slot->node, scene->cursor,
                               .is_current = slot->node == scene->current},
                   card, labels);
    if (slot->change == CHANGE_ADDED || slot->change == CHANGE_MATCHED)
        draw_sign(cr, palette, slot->change, card, round(0.6 * size));
    if (slot->label != NULL)
        draw_label(cr, context, slot, cell, size);
}

void card_grid_draw(cairo_t *cr, const ViewContext *context, const CardGrid *grid,
                    const StepsScene *scene, const CardList *list)
{
    if (grid->area.height == 0)
        return;
    Rect line = {grid->area.x, cell_at(grid, 0).y, grid->area.width, heading_height(&grid->style)};

    draw_heading(cr, context, grid, list);
    if (grid->style.has_figures)
        draw_bands(cr, context->palette, grid, list);
    for (guint i = 0; i < list->slots->len; i++)
        draw_slot(cr, context, grid, scene, slot_at(list, i), i);
    if (list->note != NULL && grid->rows > 0)
        view_write(cr, context, list->note, line,
                   (TextStyle){label_size(context, grid->style.text_size),
                               .colour = context->palette->dim_text});
}

TreeIndex card_grid_node_at(const CardGrid *grid, const CardList *list, Point point)
{
    for (guint i = 0; i < list->slots->len; i++)
        if (rect_contains(card_at(grid, i), point))
            return slot_at(list, i)->node;
    return NO_TREE_NODE;
}
