#include "support/matches.h"

#include "board/game/game-legend.h"
#include "support/fixtures.h"

void assert_click_leads(const Board *board, const char *before, gboolean editing, ItemId item,
                        const char *after)
{
    g_autoptr(Position) position = position_of(board->puzzle, before, NULL, NULL);
    Scene scene = scene_at_rest(position, editing);
    g_auto(Intent) intent = scene_click(board, &scene, item);
    g_autoptr(Position) outcome = intent_outcome(&scene, &intent);
    assert_position(outcome, after);
}

void assert_click_is_refused(const Board *board, const Position *position, gboolean editing,
                             ItemId item, const char *reason)
{
    Scene scene = scene_at_rest(position, editing);
    g_auto(Intent) intent = scene_click(board, &scene, item);
    g_assert_cmpstr(intent.refusal, ==, reason);
    g_assert_null(intent.moves);
    g_assert_null(intent.edit);
}

MoveValues *scene_show_values(Scene *scene, guint look_ahead)
{
    g_autoptr(Search) search = search_new(&(SearchOptions){0}, NULL);
    MoveValues *move_values = move_values_find(scene->to, look_ahead, search);
    scene->shows_values = TRUE;
    scene->look_ahead = look_ahead;
    scene->move_values = move_values;
    return move_values;
}

void assert_described(const Board *board, const Scene *scene, ItemId item, const char *words)
{
    g_autofree char *description = board->describe_item(scene, item);
    g_assert_cmpstr(description, ==, words);
}

void assert_values_are_told_apart(const Board *board, const Position *position)
{
    /* Each is compared with the one before, from which it differs in one respect. */
    static const struct {
        Evaluation evaluation;
        gboolean best;
    } values[] = {
        {{TRUE, FALSE, 0.2, 2}, FALSE},
        {{TRUE, FALSE, 0, 2}, FALSE},
        {{TRUE, FALSE, 0, 2}, TRUE},
        {{TRUE, TRUE, 0, 2}, TRUE},
        {{TRUE, TRUE, 0, 2}, FALSE},
        {{TRUE, TRUE, 2 - 3 * WORTH_OF_A_MOVE, 2}, FALSE},
        {{TRUE, TRUE, 3 * WORTH_OF_A_MOVE - 2, 2}, FALSE},
        {{TRUE, TRUE, 5 * WORTH_OF_A_MOVE - 2, 2}, FALSE},
    };
    enum { VALUES = G_N_ELEMENTS(values), WAITING = VALUES, HINTED, POINTED, BARE, LOOKS };
    MoveValues move_values[VALUES];
    Scene scenes[LOOKS];
    Interaction interaction = interaction_new(board);

    for (guint i = 0; i < LOOKS; i++) {
        scenes[i] = scene_at_rest(position, FALSE);
        scenes[i].shows_values = TRUE;
        scenes[i].look_ahead = 2;
    }
    for (guint i = 0; i < VALUES; i++) {
        move_values[i] = (MoveValues){.moves = g_array_new(FALSE, FALSE, sizeof(MoveValue))};
        g_array_append_val(move_values[i].moves,
                           ((MoveValue){0, values[i].evaluation, values[i].best}));
        g_array_append_val(move_values[i].moves, ((MoveValue){1, values[0].evaluation, FALSE}));
        scenes[i].move_values = &move_values[i];
    }
    scenes[WAITING].values_pending = TRUE;
    scenes[HINTED].hint = &(Move){0};
    scenes[POINTED].input_state.hovered = 0;

    Rect bare = interaction_item_area(&interaction, &scenes[BARE], 0);
    for (guint i = 1; i < BARE; i++) {
        Rect area = interaction_item_area(&interaction, &scenes[i], 0);
        g_assert_true(area.x == bare.x && area.y == bare.y && area.width == bare.width);
        g_assert_false(
            scenes_look_alike(board, &scenes[i], &scenes[i < VALUES ? i - 1 : BARE], LAYER_STILL));
    }
    for (guint i = 0; i < VALUES; i++)
        g_array_unref(move_values[i].moves);
}

void assert_change_settles(const Board *board, const Position *from, const Position *to)
{
    Scene rest = scene_at_rest(to, FALSE);
    rest.width = 320;
    rest.height = 180;
    Scene end = rest;
    end.from = from;
    Scene early = end, late = end;
    early.progress = 0.1;
    late.progress = 0.9;

    g_assert_true(scenes_look_alike(board, &early, &late, LAYER_STILL));
    g_assert_cmpint(scenes_look_alike(board, &early, &late, LAYER_MOVING), ==,
                    position_equal(from, to));
    g_assert_true(scenes_look_alike(board, &end, &rest, LAYER_MOVING));
}

Rect scene_ink(const Board *board, const Scene *scene, Layer layer)
{
    cairo_surface_t *surface = cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create(surface);
    Rect ink;
    board->draw(cr, scene, layer);
    g_assert_cmpint(cairo_status(cr), ==, CAIRO_STATUS_SUCCESS);
    cairo_destroy(cr);
    cairo_recording_surface_ink_extents(surface, &ink.x, &ink.y, &ink.width, &ink.height);
    cairo_surface_destroy(surface);
    return ink;
}

static const Point rooms[] = {{300, 180}, {460, 180}, {460, 280}, {460, 300},
                              {380, 430}, {330, 470}, {505, 435}, {760, 635},
                              {790, 220}, {840, 560}, {330, 900}, {1900, 950}};

void assert_ink_fits_every_room(const Board *board, const Position *position)
{
    Scene scene = scene_at_rest(position, FALSE);
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 1);

    g_assert_cmpuint(move_values->moves->len, >, 0);
    for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
        scene.width = rooms[i].x;
        scene.height = rooms[i].y;
        Rect ink = scene_ink(board, &scene, LAYER_STILL);
        g_assert_true(ink.x >= 0 && ink.x + ink.width <= scene.width);
        g_assert_true(ink.y >= 0 && ink.y + ink.height <= scene.height);
    }
}

static gboolean lie_apart(Rect a, Rect b)
{
    return a.height == 0 || b.height == 0 || a.x + a.width <= b.x || b.x + b.width <= a.x ||
           a.y + a.height <= b.y || b.y + b.height <= a.y;
}

void assert_board_fills_every_room(GameLayout (*layout_of)(const Scene *), const Position *position)
{
    Scene scene = scene_at_rest(position, FALSE);
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 1);
    guint panels = 0;

    for (gsize i = 0; i < G_N_ELEMENTS(rooms); i++) {
        scene.width = rooms[i].x;
        scene.height = rooms[i].y;
        GameLayout layout = layout_of(&scene);
        g_test_message("%g×%g", scene.width, scene.height);
        g_assert_cmpfloat(MAX(layout.field.width / scene.width, layout.field.height / scene.height),
                          >, 0.8);
        g_assert_true(lie_apart(layout.field, layout.legend));
        g_assert_true(lie_apart(layout.field, layout.panel));
        g_assert_true(lie_apart(layout.legend, layout.panel));
        g_assert_cmpint(layout.legend_has_evaluation, ==, layout.panel.height == 0);
        g_assert_true(layout.panel.height == 0 || MAX(scene.width, scene.height) > 600);
        panels += layout.panel.height > 0;
    }
    g_assert_cmpuint(panels, >=, 4);
}

void assert_values_are_explained(const Position *position, guint look_ahead, const char *sentence)
{
    Scene scene = scene_at_rest(position, FALSE);
    g_assert_null(game_legend_sentence(&scene));
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, look_ahead);
    g_autofree char *explanation = game_legend_sentence(&scene);
    g_assert_nonnull(move_values);
    g_assert_cmpstr(explanation, ==, sentence);
}

void assert_nothing_is_green(const Board *board, const Position *position)
{
    Scene scene = scene_at_rest(position, FALSE);
    g_autoptr(MoveValues) move_values = scene_show_values(&scene, 4);
    Palette other = *scene.palette;
    Scene recoloured = scene;

    g_assert_nonnull(move_values);
    other.success = other.settled_piece = other.danger;
    recoloured.palette = &other;
    g_assert_true(scenes_look_alike(board, &scene, &recoloured, LAYER_STILL));
}
