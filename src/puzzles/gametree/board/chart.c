#include "puzzles/gametree/board/chart.h"

#include "board/camera.h"

#define SUMMARY_HEIGHT 22
#define SLIDE_SUMMARY_HEIGHT 32
#define RIGHT_MARGIN 14
#define BOTTOM_MARGIN 4
#define LEAST_REACH 5 /* A click this near its centre hits even the smallest node. */

#define LARGEST_UNIT 24
#define LARGEST_SLIDE_UNIT 30
#define CLOSE_UNIT 15 /* The unit at which zooming in stops. */
#define PLAIN_UNIT 11 /* A node gives up the room for its labels rather than shrink below this. */

/* In units. */
#define ROW_PITCH 4.4
#define COLUMN_PITCH 4.6
#define LABELLED_WIDTH 7.4
#define TRIANGLE_WIDTH 3.1
#define TRIANGLE_HEIGHT 2.3
#define BOX_SIZE 1.9
#define BLANK_WIDTH 3.9 /* An exercise has no notes, and a student writes in its triangles. */
#define BLANK_HEIGHT 2.9

/* In sizes of the least text on a slide. */
#define LEVEL_NAME_WIDTH 3.7
#define WINDOW_OVERHANG 2.2 /* How far α and β may reach past the last column. */
#define LEAST_ROW_PITCH 3.6
#define SQUEEZED_DIGIT_WIDTH 0.5

static double largest_unit(const Scene *scene)
{
    return scene->least_text_size > 0 ? LARGEST_SLIDE_UNIT : LARGEST_UNIT;
}

/* A search has room for its summary from the first step, so that the tree stays in place. */
static void split_scene(Chart *chart)
{
    const Scene *scene = chart->scene;
    double summary = scene->least_text_size > 0 ? SLIDE_SUMMARY_HEIGHT : SUMMARY_HEIGHT;
    double top = MAX(1, scene->height - (scene->search_marks != NULL ? summary : 0));

    chart->sheet = (Rect){0, 0, scene->width, top};
    chart->summary = (Rect){0, top, scene->width, scene->height - top};
    double margin = MAX(CLAMP(chart->sheet.width / 14, 38, 76),
                        floor(scene->least_text_size * LEVEL_NAME_WIDTH));
    chart->view = (Rect){margin, 0, chart->sheet.width - margin, chart->sheet.height};
}

/* The size at which zooming in stops. On a slide, it is the least that shows every leaf's value. */
static Point legible_size(const Chart *chart, Point units)
{
    const GameTree *tree = chart->tree;
    double least = chart->scene->least_text_size;
    if (least == 0)
        return (Point){units.x * CLOSE_UNIT, units.y * CLOSE_UNIT};
    return (Point){tree->leaf_count * (least * SQUEEZED_DIGIT_WIDTH * tree->longest_value + 4),
                   (tree->levels + 1) * least * LEAST_ROW_PITCH};
}

/* A slide keeps room for the α and β of its last nodes, unless the leaves are crowded. */
static double right_margin(const Chart *chart, Point legible)
{
    double least = chart->scene->least_text_size, spare = chart->view.width - legible.x;
    if (least == 0)
        return RIGHT_MARGIN;
    return spare > chart->view.width / 2 ? least * WINDOW_OVERHANG : BOTTOM_MARGIN;
}

static void place_tree(Chart *chart)
{
    const GameTree *tree = chart->tree;
    double column = COLUMN_PITCH + DIGIT_WIDTH * (MAX(tree->longest_value, 2) - 2) * 3 +
                    (MAX(tree->longest_name, 3) - 3) * 2;
    Point whole = {tree->leaf_count * column, (tree->levels + 1) * ROW_PITCH}; /* In units. */
    Point legible = legible_size(chart, whole);
    Point room = {chart->view.width - right_margin(chart, legible),
                  chart->view.height - BOTTOM_MARGIN};
    double width = CLAMP(room.x, 1, whole.x * largest_unit(chart->scene));
    double height = CLAMP(room.y, 1, whole.y * largest_unit(chart->scene) * 1.3);

    chart->zoom_area = (ZoomArea){
        {chart->view.x + (room.x - width) / 2, (room.y - height) / 2, width, height},
        .closest = {MAX(0, log2(legible.x / width)), MAX(0, log2(legible.y / height))},
    };
    Rect shown = camera_project(chart->scene->camera, chart->zoom_area, chart->zoom_area.frame);
    chart->pitch = (Point){shown.width / tree->leaf_count, shown.height / (tree->levels + 1)};
    chart->origin = (Point){shown.x + chart->pitch.x / 2, shown.y + chart->pitch.y / 2};
}

/* The inner nodes of a level are as large as the closest two allow. */
static void size_nodes(Chart *chart)
{
    const GameTree *tree = chart->tree;
    double largest =
        MIN(MIN(largest_unit(chart->scene), chart->pitch.y / ROW_PITCH), chart->view.width / 26);
    double least = chart->scene->least_text_size;
    double plain = chart->scene->is_neutral ? LARGEST_UNIT : MAX(PLAIN_UNIT, least * 1.2);
    double widest_box = MAX(chart->pitch.x * 0.88, MIN(chart->pitch.x - 2, least * 1.6));

    chart->leaf_unit = MIN(largest, MAX(widest_box / 1.6, MIN(least, widest_box)));
    chart->leaf_width =
        MIN(widest_box, chart->leaf_unit * MAX(BOX_SIZE, DIGIT_WIDTH * tree->longest_value + 0.6));
    for (guint level = 0; level <= tree->levels; level++)
        chart->units[level] = largest;
    for (const GameNode *node = tree->nodes; node < tree->nodes + tree->node_count; node++) {
        if (node->next == NO_VERTEX || node->child_count + tree->nodes[node->next].child_count == 0)
            continue;
        double gap = (tree->nodes[node->next].column - node->column) * chart->pitch.x;
        double unit = MAX(gap / LABELLED_WIDTH,
                          MIN(plain, gap / (chart->triangle.x + (least > 0 ? 1 : 0.6))));
        chart->units[node->level] = MIN(chart->units[node->level], unit);
    }
}

Chart chart_of(const Scene *scene)
{
    Chart chart = {.scene = scene, .tree = gametree_of(scene->to)};
    chart.triangle = scene->is_neutral ? (Point){BLANK_WIDTH, BLANK_HEIGHT}
                                       : (Point){TRIANGLE_WIDTH, TRIANGLE_HEIGHT};
    split_scene(&chart);
    place_tree(&chart);
    size_nodes(&chart);
    return chart;
}

double chart_unit(const Chart *chart, Vertex vertex)
{
    const GameNode *node = &chart->tree->nodes[vertex];
    return node->child_count == 0 ? chart->leaf_unit : chart->units[node->level];
}

Point chart_centre(const Chart *chart, Vertex vertex)
{
    const GameNode *node = &chart->tree->nodes[vertex];
    return (Point){chart->origin.x + node->column * chart->pitch.x,
                   chart->origin.y + node->level * chart->pitch.y};
}

Rect chart_area(const Chart *chart, Vertex vertex)
{
    gboolean leaf = gametree_is_leaf(chart->tree, vertex);
    double unit = chart_unit(chart, vertex);
    double width = leaf ? chart->leaf_width : unit * chart->triangle.x;
    double height = unit * (leaf ? BOX_SIZE : chart->triangle.y);
    return rect_centred(chart_centre(chart, vertex), width, height);
}

Point chart_on_edge(const Chart *chart, Vertex child, double along)
{
    Rect above = chart_area(chart, chart->tree->nodes[child].parent),
         below = chart_area(chart, child);
    return point_between((Point){rect_centre(above).x, above.y + above.height},
                         (Point){rect_centre(below).x, below.y}, along);
}

gboolean chart_shows(const Chart *chart, Vertex vertex)
{
    double reach = MAX(chart->leaf_width, LABELLED_WIDTH * chart_unit(chart, vertex));
    return rect_contains(rect_grown(chart->view, reach), chart_centre(chart, vertex));
}

ItemId chart_item_at(const Scene *scene, Point point)
{
    Chart chart = chart_of(scene);
    ItemId nearest = NO_ITEM;
    double least = G_MAXDOUBLE;

    if (!rect_contains(chart.view, point))
        return NO_ITEM;
    for (Vertex vertex = 0; vertex < chart.tree->node_count; vertex++) {
        Rect area = chart_area(&chart, vertex);
        double dx = fabs(rect_centre(area).x - point.x), dy = fabs(rect_centre(area).y - point.y);
        if (dx <= MAX(LEAST_REACH, area.width / 2) && dy <= MAX(LEAST_REACH, area.height / 2) &&
            dx + dy < least) {
            least = dx + dy;
            nearest = (ItemId)vertex;
        }
    }
    return nearest;
}

Move chart_drop_place(const Chart *chart, Vertex vertex, Point drag)
{
    const GameNode *parent = &chart->tree->nodes[chart->tree->nodes[vertex].parent];
    double x = chart_centre(chart, vertex).x + drag.x;
    Move place = 0;

    while (place + 1 < parent->child_count &&
           fabs(chart_centre(chart, parent->children[place + 1]).x - x) <
               fabs(chart_centre(chart, parent->children[place]).x - x))
        place++;
    return place;
}
