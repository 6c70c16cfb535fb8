// leash from plain C, drawn as text in a terminal. A player runs through a level into a boss's arena, where another
// camera takes over and the view shakes. The program fails if the view ever leaves the level or loses the player.

#include <leash/leash.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { COLUMNS = 64, PX_PER_COLUMN = 5, FRAMES = 600 };

static const leash_box level = {0, 0, 1600, 180};
static const leash_box arena = {1200, 0, 1600, 180};

static void check(leash_status status) {
    if (status == LEASH_OK) return;
    fprintf(stderr, "leash: %s\n", leash_error());
    exit(EXIT_FAILURE);
}

static void set_bounds(leash_rig* rig, leash_box box) {
    const double rect[] = {box.left, box.top, box.right - box.left, box.bottom - box.top};
    check(leash_rig_set(rig, "bounds.rect", rect, 4));
}

/// Returns the id of the arena's camera.
static leash_id add_cameras(leash_scene* scene, leash_id player) {
    leash_rig* rig;
    check(leash_rig_create(&rig));
    check(leash_rig_set_xy(rig, "view.size", COLUMNS * PX_PER_COLUMN, 180));
    check(leash_rig_set_number(rig, "follow.slack", 40));
    check(leash_rig_set_choice(rig, "smoothing.kind", "spring"));
    check(leash_rig_set_number(rig, "smoothing.half_life", 0.15));
    set_bounds(rig, level);
    check(leash_scene_add_camera(scene, rig, player, NULL, NULL));

    leash_id boss;
    check(leash_rig_set_number(rig, "lens.zoom", 1.5));
    set_bounds(rig, arena);
    check(leash_scene_add_camera(scene, rig, player, &(leash_camera_options){.priority = 1, .zone = arena}, &boss));
    leash_rig_destroy(rig);
    return boss;
}

static void plot(char* row, const leash_view* view, leash_vec2 world, char mark) {
    const double column = leash_view_to_screen(view, world).x / PX_PER_COLUMN;
    if (column >= 0 && column < COLUMNS) row[(int)column] = mark;
}

/// Prints a frame as one line of text: the player, and a fence post every 50 world units.
static void draw(const leash_view* view, leash_vec2 player) {
    char row[COLUMNS + 1] = {0};
    memset(row, ' ', COLUMNS);
    const leash_cells posts = leash_view_tiles(view, (leash_vec2){50, 180}, (leash_vec2){0, 0});
    for (int64_t post = posts.left; post < posts.right; ++post) {
        plot(row, view, (leash_vec2){(double)post * posts.step.x, player.y}, '|');
    }
    plot(row, view, player, '@');
    printf("[%s] x %4.0f  zoom %.2f\n", row, view->centre.x, view->zoom);
}

static bool inside(leash_box box, leash_box around) {
    const double rounding = 1e-6;
    return box.left >= around.left - rounding && box.right <= around.right + rounding &&
           box.top >= around.top - rounding && box.bottom <= around.bottom + rounding;
}

int main(void) {
    const double dt = 1.0 / 60;
    leash_vec2 at = {20, 90};

    leash_scene* scene;
    leash_id player;
    check(leash_scene_create(&scene));
    check(leash_scene_add(scene, &(leash_entity){.position = at}, &player));
    const leash_id boss = add_cameras(scene, player);

    bool framed = true;
    leash_scene_info info;
    for (int frame = 0; frame < FRAMES; ++frame) {
        if (at.x < 1450) at.x += 160 * dt;
        check(leash_scene_move(scene, player, at));
        check(leash_scene_update(scene, dt));

        check(leash_scene_inspect(scene, &info));
        if (info.live_changed && info.live == boss) check(leash_scene_add_trauma(scene, 0.8));

        leash_view view;
        check(leash_scene_view(scene, 1, &view));
        if (frame % 20 == 0) draw(&view, at);
        const leash_box seen = leash_view_visible_box(&view);
        framed = framed && inside(seen, level) && inside((leash_box){at.x, at.y, at.x, at.y}, seen);
    }
    leash_scene_destroy(scene);
    return framed && info.live == boss ? EXIT_SUCCESS : EXIT_FAILURE;
}
