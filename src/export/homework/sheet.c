#include "export/homework/sheet.h"

#include "export/board-picture.h"
#include "export/paragraph.h"
#include "paint/text-log.h"

#include <glib/gi18n.h>
#include <math.h>

#define PAPER_WIDTH (210 * 96 / 25.4)
#define PAPER_HEIGHT (297 * 96 / 25.4)
#define LEFT 56
#define HEADER_TOP 40
#define HEADER_HEIGHT 26
#define BODY_TOP 88
#define BODY_HEIGHT 968
#define FOOTER_TOP 1068
#define NAME_LINE_WIDTH 250
#define LABEL_WIDTH 168
#define BLANK_HEIGHT 30
#define GAP 7
#define SECTION_GAP 22
#define LEAST_ROWS 4 /* A page has at least this many rows of a table that is split. */
#define MOST_SPARE_HEIGHT (BODY_HEIGHT / 3.0)
#define RULE_COLOUR 0x8a8a8aff

/* Boards keep their text large enough for a slide, so they are laid out large and then shrunk. */
#define BOARD_SCALE 0.72
#define BOARD_HEIGHT 240
#define GRAPH_HEIGHT 280
#define HEIGHT_PER_NODE 26
#define TALL_GRAPH_HEIGHT 520
#define TREE_HEIGHT 350
#define HEIGHT_STEP 120
#define MOST_BOARD_HEIGHT 760
#define GOOD_LABEL_SIZE 10
#define GOOD_BOARD_TEXT_SIZE                                                                       \
    8.5 /* A board needs much more height than a graph to gain a little.                           \
         */
#define LEAST_LABEL_SIZE 6
#define TEXT_IN_CELL 0.45 /* The size of text that suits a cell, as a share of its height. */
#define LEAST_GAIN 1.1

typedef enum { BLOCK_LINE, BLOCK_HEADING, BLOCK_BLANK, BLOCK_ROW, BLOCK_BOARD } BlockKind;

/* A page cannot end within a block. */
typedef struct {
    BlockKind kind;
    double gap; /* The space above it, unless it starts a page. */
    double height;
    gboolean keeps_with_next;
    gboolean starts_whole_section;
    guint page;
    double top;

    char *label;
    char *text;
    double indent;
    TextStyle style;

    const TablePicture *table;
    guint row;

    const Board *board;
    Scene scene; /* It holds references to its position and its marks. */
    double scale;
} Block;

struct Sheet {
    char *name;
    GArray *blocks;
    GPtrArray *tables;
    gboolean asks_for_name;
};

static void clear_block(void *data)
{
    Block *block = data;
    g_free(block->label);
    g_free(block->text);
    if (block->scene.to != NULL)
        position_unref((Position *)block->scene.to);
    if (block->scene.search_marks != NULL)
        search_marks_unref((SearchMarks *)block->scene.search_marks);
}

Sheet *sheet_new(const char *name, gboolean asks_for_name)
{
    Sheet *sheet = g_new(Sheet, 1);
    *sheet =
        (Sheet){g_strdup(name), g_array_new(FALSE, FALSE, sizeof(Block)),
                g_ptr_array_new_with_free_func((GDestroyNotify)table_picture_free), asks_for_name};
    g_array_set_clear_func(sheet->blocks, clear_block);
    return sheet;
}

void sheet_free(Sheet *sheet)
{
    g_free(sheet->name);
    g_array_unref(sheet->blocks);
    g_ptr_array_unref(sheet->tables);
    g_free(sheet);
}

void sheet_clear_content(void *content)
{
    g_clear_pointer((Sheet **)content, sheet_free);
}

static Block *block_at(const Sheet *sheet, guint index)
{
    return &g_array_index(sheet->blocks, Block, index);
}

/* Adding blocks */

static TextStyle plain(double size)
{
    return (TextStyle){size, .colour = light_palette.text};
}

static TextStyle bold(double size)
{
    return (TextStyle){size, light_palette.text, .bold = TRUE};
}

/* Adds a copy of `model` for each line, and returns the first. No line is left alone on a page. */
static Block *add_lines(Sheet *sheet, const char *text, Block model)
{
    g_auto(GStrv) lines = paragraph_break(text, SHEET_WIDTH - model.indent, model.style);
    guint count = g_strv_length(lines);

    for (guint i = 0; i < count; i++) {
        Block block = model;
        block.text = g_strdup(lines[i]);
        block.gap = i == 0 ? model.gap : 0;
        block.height = paragraph_line_height(model.style.size);
        block.keeps_with_next |= i + 1 < count && (i == 0 || i + 2 == count);
        g_array_append_val(sheet->blocks, block);
    }
    return block_at(sheet, sheet->blocks->len - count);
}

void sheet_add_title(Sheet *sheet, const char *text)
{
    add_lines(sheet, text, (Block){.style = bold(22), .keeps_with_next = TRUE});
}

void sheet_add_heading(Sheet *sheet, const char *text, gboolean is_whole)
{
    Block *first = add_lines(
        sheet, text, (Block){.gap = SECTION_GAP, .style = bold(16), .keeps_with_next = TRUE});
    first->kind = BLOCK_HEADING;
    first->starts_whole_section = is_whole;
}

void sheet_add_text(Sheet *sheet, const char *text)
{
    if (text == NULL)
        return;
    g_autoptr(GString) spaced = g_string_new(text);
    g_string_replace(spaced, "\t", "    ", 0);
    add_lines(sheet, spaced->str, (Block){.gap = GAP, .style = plain(SHEET_TEXT_SIZE)});
}

void sheet_add_small_text(Sheet *sheet, const char *text)
{
    if (text != NULL)
        add_lines(sheet, text, (Block){.gap = GAP / 2.0, .style = plain(SHEET_TEXT_SIZE - 1)});
}

static double label_width(const char *label)
{
    return MAX(LABEL_WIDTH, paragraph_width(label, bold(SHEET_TEXT_SIZE)) + 2 * GAP);
}

void sheet_add_field(Sheet *sheet, const char *label, const char *text)
{
    Block model = {.gap = GAP, .indent = label_width(label), .style = plain(SHEET_TEXT_SIZE)};
    /* Answers stay together, and with the end of the work that they sum up. */
    block_at(sheet, sheet->blocks->len - 1)->keeps_with_next = TRUE;
    add_lines(sheet, text, model)->label = g_strdup(label);
}

void sheet_add_blank(Sheet *sheet, const char *label, guint lines)
{
    /* Blanks stay with the end of the work that they sum up. */
    block_at(sheet, sheet->blocks->len - 1)->keeps_with_next = TRUE;
    for (guint i = 0; i < lines; i++)
        g_array_append_val(
            sheet->blocks,
            ((Block){BLOCK_BLANK, .height = BLANK_HEIGHT, .keeps_with_next = i == 0 && lines > 1,
                     .label = i == 0 ? g_strdup(label) : NULL, .indent = label_width(label)}));
}

void sheet_add_table(Sheet *sheet, TablePicture *table)
{
    g_ptr_array_add(sheet->tables, table);
    table_picture_lay_out(table, SHEET_WIDTH);
    guint rows = table_picture_rows(table);

    /* The heading and the rule stay with the first rows. */
    for (guint i = sheet->blocks->len; i > 0 && block_at(sheet, i - 1)->kind == BLOCK_LINE; i--)
        block_at(sheet, i - 1)->keeps_with_next = TRUE;
    for (guint row = 0; row < rows; row++)
        g_array_append_val(
            sheet->blocks,
            ((Block){BLOCK_ROW, row == 0 ? 1.5 * GAP : 0, table_picture_row_height(table, row),
                     .keeps_with_next =
                         row + 1 < rows && (row < LEAST_ROWS || row + LEAST_ROWS >= rows),
                     .table = table, .row = row}));
}

static Block board_block(const Board *board, const Position *position, double height)
{
    Point room = {floor(SHEET_WIDTH / BOARD_SCALE), floor(height / BOARD_SCALE)};
    Scene scene = board_picture_scene(board, position, room, 0);

    scene.is_neutral = TRUE;
    scene.palette = &strong_light_palette;
    if (board->shows_search)
        scene.width = MAX(scene.width, room.x);
    double scale =
        MIN(BOARD_SCALE, MIN(SHEET_WIDTH / scene.width, MOST_BOARD_HEIGHT / scene.height));
    return (Block){BLOCK_BOARD,    1.5 * GAP,      ceil(scene.height * scale),
                   .board = board, .scene = scene, .scale = scale};
}

/* The printed size of the smallest text, or 0 if the board leaves labels out. */
static double smallest_text(const Block *block, guint labels)
{
    GArray *log = NULL;
    cairo_t *cr = text_log_context_new(&log);
    board_picture_draw(cr, block->board, &block->scene);
    double size = log->len >= labels ? text_log_smallest(log) * block->scale : 0;
    cairo_destroy(cr);
    if (!block->board->puzzle->is_on_grid)
        return size;
    /* A grid thins out its coordinates as it shrinks, so it is its cells that must stay legible. */
    double cell = board_item(block->board, &block->scene, 0).area.height * block->scale;
    return MIN(size, cell * TEXT_IN_CELL);
}

static int first_height(const Board *board, const Position *position, guint labels)
{
    if (!board->shows_search || board->puzzle->is_on_grid)
        return BOARD_HEIGHT;
    return position->layout != NULL
               ? CLAMP((int)labels * HEIGHT_PER_NODE, GRAPH_HEIGHT, TALL_GRAPH_HEIGHT)
               : TREE_HEIGHT;
}

gboolean sheet_add_board(Sheet *sheet, const Board *board, const Position *position,
                         const SearchMarks *marks, guint labels)
{
    int height = first_height(board, position, labels);
    Block best = {0};
    double best_size = 0, wanted = board->shows_search ? GOOD_LABEL_SIZE : GOOD_BOARD_TEXT_SIZE;

    /* A picture grows taller only if that makes its text clearly larger. */
    for (; height <= MOST_BOARD_HEIGHT && best_size < wanted; height += HEIGHT_STEP) {
        Block block = board_block(board, position, height);
        double size = smallest_text(&block, labels);
        if (size > best_size * LEAST_GAIN) {
            best = block;
            best_size = size;
        }
    }
    if (best_size < LEAST_LABEL_SIZE)
        return FALSE;

    best.scene.to = position_ref(position);
    best.scene.is_neutral = marks == NULL;
    best.scene.search_marks = marks != NULL ? search_marks_ref(marks) : NULL;
    g_array_append_val(sheet->blocks, best);
    return TRUE;
}

/* Pages */

/* The height of the blocks from `first` on that must share its page. */
static double height_kept(const Sheet *sheet, guint first, gboolean is_whole_section)
{
    double height = block_at(sheet, first)->height;
    for (guint i = first + 1; i < sheet->blocks->len && height <= BODY_HEIGHT; i++) {
        if (is_whole_section ? block_at(sheet, i)->kind == BLOCK_HEADING
                             : !block_at(sheet, i - 1)->keeps_with_next)
            break;
        height += block_at(sheet, i)->gap + block_at(sheet, i)->height;
    }
    return height;
}

static double height_needed(const Sheet *sheet, guint index, double used)
{
    const Block *block = block_at(sheet, index);
    gboolean is_whole = block->starts_whole_section ||
                        (block->kind == BLOCK_HEADING && BODY_HEIGHT - used <= MOST_SPARE_HEIGHT);
    double height = height_kept(sheet, index, is_whole);
    if (height > BODY_HEIGHT)
        height = height_kept(sheet, index, FALSE);
    return height > BODY_HEIGHT ? block->height : height;
}

void sheet_finish(Sheet *sheet, Export *export)
{
    guint page = 0;
    double used = 0;

    for (guint i = 0; i < sheet->blocks->len; i++) {
        Block *block = block_at(sheet, i);
        used += block->gap;
        if (i > 0 && used + height_needed(sheet, i, used) > BODY_HEIGHT) {
            page++;
            used = block->row > 0 ? table_picture_row_height(block->table, 0) : 0;
        }
        block->page = page;
        block->top = BODY_TOP + round(used);
        used += block->height;
    }
    export->paper = (Point){PAPER_WIDTH, PAPER_HEIGHT};
    export->pages = page + 1;
}

/* Drawing */

static void draw_rule(cairo_t *cr, double left, double y)
{
    trace_line(cr, (Point){left, y}, (Point){LEFT + SHEET_WIDTH, y});
    stroke_path(cr, 0.7, RULE_COLOUR);
}

static void draw_board(cairo_t *cr, const Block *block)
{
    double left = LEFT + (SHEET_WIDTH - block->scene.width * block->scale) / 2;
    save_and_transform(cr, (Point){left, block->top}, block->scale, block->scale);
    board_picture_draw(cr, block->board, &block->scene);
    cairo_restore(cr);
}

static void draw_block(cairo_t *cr, const Block *block, gboolean starts_page)
{
    Rect area = {LEFT, block->top, SHEET_WIDTH, block->height};

    if (block->kind == BLOCK_BOARD)
        draw_board(cr, block);
    if (block->row > 0 && starts_page)
        table_picture_draw_row(cr, block->table, 0, (Point){LEFT, BODY_TOP});
    if (block->kind == BLOCK_ROW)
        table_picture_draw_row(cr, block->table, block->row, (Point){LEFT, block->top});
    if (block->kind == BLOCK_BLANK) {
        draw_rule(cr, LEFT + block->indent, area.y + area.height);
        area.y += GAP;
    }
    if (block->label != NULL)
        paragraph_draw_line(cr, block->label, area, bold(SHEET_TEXT_SIZE));
    if (block->text != NULL)
        paragraph_draw_line(cr, block->text, rect_moved(area, block->indent, 0), block->style);
}

static void draw_header(cairo_t *cr, const Sheet *sheet)
{
    Rect area = {LEFT, HEADER_TOP, SHEET_WIDTH - NAME_LINE_WIDTH - GAP, HEADER_HEIGHT};
    TextStyle label = plain(SHEET_TEXT_SIZE);

    label.alignment = PANGO_ALIGN_RIGHT;
    paragraph_draw_line(cr, sheet->name, area, bold(SHEET_TEXT_SIZE));
    if (!sheet->asks_for_name)
        return;
    paragraph_draw_line(cr, C_("student", "Name"), area, label);
    draw_rule(cr, LEFT + SHEET_WIDTH - NAME_LINE_WIDTH, HEADER_TOP + HEADER_HEIGHT - 4);
}

void sheet_draw_page(cairo_t *cr, const Export *export, guint page)
{
    const Sheet *sheet = *(Sheet **)export->content;
    g_autofree char *number = g_strdup_printf(_("Page %u of %u"), page + 1, export->pages);

    draw_header(cr, sheet);
    for (guint i = 0; i < sheet->blocks->len; i++)
        if (block_at(sheet, i)->page == page)
            draw_block(cr, block_at(sheet, i), i == 0 || block_at(sheet, i - 1)->page != page);
    paragraph_draw_line(cr, number, (Rect){LEFT, FOOTER_TOP, SHEET_WIDTH, HEADER_HEIGHT},
                        (TextStyle){11, light_palette.dim_text, .alignment = PANGO_ALIGN_CENTER});
}
