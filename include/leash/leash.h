#ifndef LEASH_LEASH_H
#define LEASH_LEASH_H

// leash for C99. Link `leash::c`. Each call does what its namesake in the C++ headers does. Rig files and levels are in
// <leash/leash_io.h>.
//
// - A call that fails returns a code, and `leash_error` then says why. Nothing aborts, whatever is null.
// - A struct that is all zeros means the defaults, so name only the fields that you need.
// - "px" is view pixels along the screen's axes, y down. Times are seconds and angles radians.
// - Updates, commands, views and queries allocate nothing. A handle is for one thread at a time.

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if defined(LEASH_C_EXPORTS) && defined(_WIN32)
#define LEASH_API __declspec(dllexport)
#elif defined(LEASH_C_EXPORTS)
#define LEASH_API __attribute__((visibility("default")))
#else
#define LEASH_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef enum leash_status {
    LEASH_OK = 0,
    LEASH_BAD_TIME,       ///< A time is negative or not finite.
    LEASH_BAD_TARGET,     ///< A target is not finite, is past 1e12, or has a negative size or `faded` outside 0 to 1.
    LEASH_BAD_ZOOM,       ///< A zoom is outside 1e-6 to 1e6.
    LEASH_BAD_VALUE,      ///< Another value is out of its range, or a setting got a wrong count of them.
    LEASH_BAD_RIG,        ///< The rig has no `view.size`, or its settings do not go together.
    LEASH_STALE_ID,       ///< The entity or camera was removed, or never added.
    LEASH_NOT_A_CAMERA,   ///< The entity is no camera, or is one where a plain entity is needed.
    LEASH_CYCLE,          ///< A camera would follow itself.
    LEASH_DIFFERENT_VIEW, ///< A camera that would go live has another `view.size` or `view.y_up` than the live one.
    LEASH_TOO_MANY,       ///< A sequence has more than 64 shots.
    LEASH_BAD_BYTES,      ///< Saved state is damaged or cut off.
    LEASH_FOREIGN_BYTES,  ///< The bytes are not saved state, or are those of another kind of handle.
    LEASH_LATER_FORMAT,   ///< Saved state is from a later release.
    LEASH_OTHER_CAMERAS,  ///< Saved state from release 0.1 is for a scene with another number of cameras.
    LEASH_HAS_TARGET,     ///< A camera that follows something cannot be moved by hand.
    LEASH_AUTOMATIC_ZOOM, ///< `group.zoom_range` sets the zoom.
    LEASH_NOT_HELD,       ///< A drag came without a grab.
    LEASH_NO_ROOMS,       ///< There is no room to hold.
    LEASH_NULL = 100,     ///< A handle or pointer is null.
    LEASH_UNKNOWN_KEY,    ///< A rig has no such setting.
    LEASH_TOO_SMALL,      ///< The buffer cannot hold the answer. The size that it needs has been written.
    LEASH_NO_MEMORY,
    LEASH_BAD_FILE ///< A file is wrong, or cannot be read or written. `leash_error` names it, and the line.
} leash_status;

/// Such as "0.2.0".
LEASH_API const char* leash_version(void);
/// Why this thread's last failed call failed; "" if none has. Never null.
LEASH_API const char* leash_error(void);
/// Sets this thread's message and returns `code`. It is for libraries that extend leash, as `leash::c_io` does.
LEASH_API leash_status leash_fail(leash_status code, const char* message);

typedef struct leash_vec2 {
    double x, y;
} leash_vec2;

/// `top` is always the least y.
typedef struct leash_box {
    double left, top, right, bottom;
} leash_box;

/// A box in the world: what a camera follows.
typedef struct leash_entity {
    leash_vec2 position; ///< Its top-left corner, when y points down.
    leash_vec2 size;
    bool grounded;
    uint64_t id;  ///< Tells the members of a group apart. With 0, their places do.
    double faded; ///< 1 - `Entity::weight`: ease it from 0 to 1 to fade a member out of a group's frame.
} leash_entity;

// ---- Views. A view is a plain value that a camera fills in. For a null view, every answer is zeros.

typedef struct leash_view {
    leash_vec2 centre; ///< The world point at the middle of the screen.
    double zoom;       ///< px per world unit. 0 means 1.
    double angle;
    leash_vec2 size; ///< In px.
    bool y_up;
    leash_vec2 wrap;
    leash_vec2 subpixel; ///< The px that `view.snap` took off.
    struct {
        double angle;
        bool y_up;
        leash_vec2 right, down;
    } cache; ///< For the library's own use.
    bool snapped;
} leash_view;

/// Columns from `left` up to but without `right`, and rows likewise. A cell's corner is origin + (column, row) x step.
typedef struct leash_cells {
    int64_t left, top, right, bottom;
    leash_vec2 origin, step;
} leash_cells;

/// Where to draw a sign for something that is off screen, in px, and which way it points.
typedef struct leash_marker {
    leash_vec2 position, direction;
    double angle;
} leash_marker;

LEASH_API leash_vec2 leash_view_to_screen(const leash_view* view, leash_vec2 world);
LEASH_API leash_vec2 leash_view_to_world(const leash_view* view, leash_vec2 px);
/// The nearest whole px. Under a snapped view, still sprites keep their distance.
LEASH_API leash_vec2 leash_view_to_pixel(const leash_view* view, leash_vec2 world);
/// The same for something that moves along with `carried`, such as the platform under the player.
LEASH_API leash_vec2 leash_view_to_pixel_with(const leash_view* view, leash_vec2 world, leash_vec2 carried);
/// False if the point is on screen. Otherwise it writes a marker that is `margin` px inside the edge.
LEASH_API bool leash_view_marker(const leash_view* view, leash_vec2 world, leash_vec2 margin, leash_marker* marker);
LEASH_API leash_box leash_view_screen_box(const leash_view* view, leash_box world);
/// The world box around what is seen, and around that grown by `margin` px on each side.
LEASH_API leash_box leash_view_visible_box(const leash_view* view);
LEASH_API leash_box leash_view_active_area(const leash_view* view, leash_vec2 margin);
LEASH_API bool leash_view_sees(const leash_view* view, leash_box box, leash_vec2 margin);
/// Returns how many of the boxes it sees, and writes the first `capacity` of their indices.
LEASH_API size_t leash_view_cull(const leash_view* view, const leash_box* boxes, size_t count, leash_vec2 margin,
                                 uint32_t* indices, size_t capacity);
/// Turns three random numbers from 0 to 1 into a point of the active area where a sprite of this size is not seen.
/// False if there is none.
LEASH_API bool leash_view_random_off_screen(const leash_view* view, const double random[3], leash_vec2 sprite,
                                            leash_vec2 margin, leash_vec2* point);
/// The view for a layer that scrolls at `factor` times the camera's speed.
LEASH_API leash_view leash_view_parallax(const leash_view* view, leash_vec2 factor, bool ignore_zoom);
/// The tiles that are seen.
LEASH_API leash_cells leash_view_tiles(const leash_view* view, leash_vec2 tile, leash_vec2 origin);
/// The copies that are seen of a box that repeats. In a world that wraps, `period` is `view->wrap`.
LEASH_API leash_cells leash_view_repeats(const leash_view* view, leash_box box, leash_vec2 period);
/// The cells that are inside a map of so many columns and rows, and so are safe to index it with.
LEASH_API leash_cells leash_cells_within(leash_cells cells, int64_t columns, int64_t rows);
/// By columns, from `world - origin` to the screen, and to OpenGL's clip space.
LEASH_API void leash_view_matrix(const leash_view* view, leash_vec2 origin, float matrix[6]);
LEASH_API void leash_view_clip_matrix(const leash_view* view, leash_vec2 origin, float matrix[16]);

// ---- Viewports: where a view lands in a window. A viewport is a plain value that the game fills in.

enum {
    LEASH_FIT_LETTERBOX,
    LEASH_FIT_WHOLE,
    LEASH_FIT_EXPAND,
    LEASH_FIT_WHOLE_EXPAND,
    LEASH_FIT_CROP,
    LEASH_FIT_STRETCH
};

typedef struct leash_viewport {
    leash_vec2 size;   ///< The view that the game is designed for, in px.
    leash_vec2 window; ///< The window's size in the mouse's units, which positions in the window are in too.
    leash_vec2 pixels; ///< The size of what is drawn to, on a HiDPI display. Zeros: the same.
    leash_box part;    ///< The part of the window to fill, in shares: {0.5, 0, 1, 1} is the right half. Zeros: all.
    int fit;           ///< A `LEASH_FIT_`.
} leash_viewport;

typedef struct leash_placement {
    bool empty;           ///< Nothing can be shown: the window is minimised, or the viewport is null or wrong.
    leash_vec2 view_size; ///< The size that the camera should have: a fit that expands changes it.
    leash_vec2 scale;     ///< Window pixels per px.
    leash_box box;        ///< Where the whole view lands, in window pixels.
    leash_box clip;       ///< What is shown of it.
} leash_placement;

LEASH_API leash_placement leash_viewport_place(const leash_viewport* viewport);
/// The position is on the picture, and not in a bar.
LEASH_API bool leash_viewport_contains(const leash_viewport* viewport, leash_vec2 position);
LEASH_API leash_vec2 leash_viewport_to_view(const leash_viewport* viewport, leash_vec2 position);
LEASH_API leash_vec2 leash_viewport_to_window(const leash_viewport* viewport, leash_vec2 px);

// ---- Rigs: a camera's settings, by the keys and in the units of a rig file. So a `_deg` key takes degrees, a rect is
// x, y, width, height, a flag is 0 or 1, and a list such as `bounds.polygon` is its items' numbers in a row.

typedef struct leash_rig leash_rig;

/// Each `create` writes a new handle, or null if it fails. Each `destroy` accepts null.
LEASH_API leash_status leash_rig_create(leash_rig** rig);
LEASH_API void leash_rig_destroy(leash_rig* rig);

/// A count of 0 clears a setting that may be absent. Settings can be made in any order.
LEASH_API leash_status leash_rig_set(leash_rig* rig, const char* key, const double* values, size_t count);
LEASH_API leash_status leash_rig_set_number(leash_rig* rig, const char* key, double value);
LEASH_API leash_status leash_rig_set_xy(leash_rig* rig, const char* key, double x, double y);
LEASH_API leash_status leash_rig_set_choice(leash_rig* rig, const char* key, const char* name);
/// With null `values` and a `capacity` of 0, it writes only the count.
LEASH_API leash_status leash_rig_get(const leash_rig* rig, const char* key, double* values, size_t capacity,
                                     size_t* count);
/// Every key in turn, and then null.
LEASH_API const char* leash_rig_key(size_t index);
LEASH_API leash_status leash_rig_copy(leash_rig* into, const leash_rig* from);

/// A setting's description, for an editor of your own. Its texts are never freed.
typedef struct leash_field {
    const char *unit, *help;
    size_t width;  ///< How many numbers a value has, or each item of a list.
    bool list;     ///< It has any number of items.
    bool optional; ///< It may be absent.
    bool whole;    ///< It is a whole number, a flag, or a place in `choices`.
    double least, most, slider_least, slider_most;
    const char* const* choices;
    size_t choice_count;
} leash_field;

LEASH_API leash_status leash_rig_field(const char* key, leash_field* field);

typedef struct leash_room {
    leash_box box;
    const char* name;          ///< May be null.
    const leash_vec2* outline; ///< A polygon in place of `box`, if `outline_count` is not 0.
    size_t outline_count;
} leash_room;

/// Sets `bounds.rooms` to copies of these, which can have names and outlines.
LEASH_API leash_status leash_rig_set_rooms(leash_rig* rig, const leash_room* rooms, size_t count);
/// The room at this place in `bounds.rooms`, or false past the last. Its name and outline live as long as those rooms.
LEASH_API bool leash_rig_room(const leash_rig* rig, size_t index, leash_room* room);
/// The place of the first room that holds the point, or of the nearest room. If there is none, it is -1.
LEASH_API ptrdiff_t leash_rig_find_room(const leash_rig* rig, leash_vec2 point);
LEASH_API ptrdiff_t leash_rig_nearest_room(const leash_rig* rig, leash_vec2 point);
/// Whether the point is inside `bounds.polygon` or on its edge.
LEASH_API bool leash_rig_polygon_contains(const leash_rig* rig, leash_vec2 point);
/// Checks that the settings go together, as each call that takes a rig does. A split screen takes fewer rigs.
LEASH_API leash_status leash_rig_validate(const leash_rig* rig);
LEASH_API leash_status leash_rig_validate_split(const leash_rig* rig);

// ---- Cameras.

typedef struct leash_camera leash_camera;

/// The camera keeps a copy of the rig.
LEASH_API leash_status leash_camera_create(const leash_rig* rig, leash_camera** camera);
LEASH_API void leash_camera_destroy(leash_camera* camera);

/// Lets `dt` pass, in which the target has moved to where it is now. With a null target it follows nothing.
LEASH_API leash_status leash_camera_update(leash_camera* camera, const leash_entity* target, double dt);
/// `real_dt` is the unscaled time, which shake runs on while the world is slowed or frozen.
LEASH_API leash_status leash_camera_update_scaled(leash_camera* camera, const leash_entity* target, double dt,
                                                  double real_dt);
/// A bad member is left out and reported. Past 256 members, the largest group so far allocates.
LEASH_API leash_status leash_camera_update_group(leash_camera* camera, const leash_entity* targets, size_t count,
                                                 double dt, double real_dt);
/// What the player sees. The steady view leaves out shake. `alpha` is 1, or from 0 to 1 between two fixed steps.
LEASH_API leash_status leash_camera_view(const leash_camera* camera, double alpha, leash_view* view);
LEASH_API leash_status leash_camera_steady_view(const leash_camera* camera, double alpha, leash_view* view);

/// Makes the next update jump straight to its target, at rest.
LEASH_API leash_status leash_camera_cut(leash_camera* camera);
/// Call it when you teleport the target by `delta`. The camera moves with it, so nothing changes on screen.
LEASH_API leash_status leash_camera_warp(leash_camera* camera, leash_vec2 delta);

LEASH_API leash_status leash_camera_set_zoom(leash_camera* camera, double zoom);
LEASH_API leash_status leash_camera_set_angle(leash_camera* camera, double radians);
LEASH_API leash_status leash_camera_zoom_at(leash_camera* camera, leash_vec2 px, double factor);
LEASH_API leash_status leash_camera_set_lead(leash_camera* camera, leash_vec2 px);

/// These move a camera that follows nothing. The cursor is null while it is outside the window.
LEASH_API leash_status leash_camera_pan(leash_camera* camera, leash_vec2 px);
LEASH_API leash_status leash_camera_grab(leash_camera* camera, leash_vec2 px);
LEASH_API leash_status leash_camera_drag(leash_camera* camera, leash_vec2 px);
LEASH_API leash_status leash_camera_release(leash_camera* camera);
LEASH_API leash_status leash_camera_edge_pan(leash_camera* camera, const leash_vec2* cursor);

/// Where two fingers were at the last call, and where they are now, in px.
typedef struct leash_pinch {
    leash_vec2 from[2], to[2];
    bool upright; ///< The view does not turn with them.
} leash_pinch;

/// Moves, zooms and turns the view so that the world stays under two fingers.
LEASH_API leash_status leash_camera_pinch(leash_camera* camera, leash_pinch fingers);
/// Glides to show a world box with `padding` px around it.
LEASH_API leash_status leash_camera_frame(leash_camera* camera, leash_box box, double seconds, leash_vec2 padding);

/// Adds 0 to 1 of shake; with `_at`, less the farther the view is from `source`.
LEASH_API leash_status leash_camera_add_trauma(leash_camera* camera, double amount);
LEASH_API leash_status leash_camera_add_trauma_at(leash_camera* camera, double amount, leash_vec2 source,
                                                  double radius);
LEASH_API leash_status leash_camera_kick(leash_camera* camera, leash_vec2 px);

/// `set_rig` changes the settings and keeps the state. `get_rig` copies the settings out. Both allocate.
LEASH_API leash_status leash_camera_set_rig(leash_camera* camera, const leash_rig* rig);
LEASH_API leash_status leash_camera_get_rig(const leash_camera* camera, leash_rig* into);
/// Glides into bounds that replace the rig's until they are cleared.
LEASH_API leash_status leash_camera_set_bounds(leash_camera* camera, leash_box box, double seconds);
LEASH_API leash_status leash_camera_clear_bounds(leash_camera* camera, double seconds);
LEASH_API leash_status leash_camera_hold_room(leash_camera* camera, bool held);
LEASH_API leash_status leash_camera_resize(leash_camera* camera, leash_vec2 size);

typedef struct leash_camera_info {
    ptrdiff_t room; ///< The place in `bounds.rooms` of the room that the view keeps to. With none, or a grid, -1.
    const char* room_name; ///< "" if it has none. It lives until the camera's rig is replaced.
    bool changing_room;
    bool has_target, has_bounds;
    leash_box target, bounds;
    leash_vec2 lead, focus, goal;
    const leash_vec2* outline; ///< The polygon that the view keeps to, or null. It lives as long as `room_name`.
    size_t outline_count;
} leash_camera_info;

LEASH_API leash_status leash_camera_inspect(const leash_camera* camera, leash_camera_info* info);

// ---- Scenes: entities and cameras, of which one is live, and blends between them. Adding and following allocate.

typedef struct leash_scene leash_scene;
/// Names an entity or a camera of a scene. 0 names nothing.
typedef uint64_t leash_id;

enum { LEASH_EASE_SMOOTH, LEASH_EASE_SMOOTHER, LEASH_EASE_LINEAR, LEASH_EASE_IN, LEASH_EASE_OUT };
/// Asks for 0 in a field where 0 means the default.
#define LEASH_ZERO (-1e30)
/// In place of a blend's seconds: those of the camera's options.
#define LEASH_OWN_BLEND (-2e30)

/// Asks for a `priority` of 0 for a zone, where a plain 0 means 1.
enum { LEASH_ZERO_PRIORITY = -0x7fffffff };

typedef struct leash_camera_options {
    int priority;              ///< The highest goes live. With a zone, 0 means 1.
    leash_box zone;            ///< It can go live only while its target is in this box. Zeros: anywhere.
    double blend;              ///< Seconds. 0 means 0.5; `LEASH_ZERO` is a cut.
    int ease;                  ///< A `LEASH_EASE_`.
    double margin;             ///< px that the target must be past the zone to have left it. 0 means 4.
    bool manual;               ///< It goes live only when activated or played.
    const char* name;          ///< What a saved game knows it by, or null. It is copied.
    const leash_vec2* outline; ///< The zone as a polygon, in place of `zone`, or null. It is copied.
    size_t outline_count;
    uint64_t changes; ///< The settings that a zone takes from its rig: `leash_key` of each, joined by `|`. 0 is all.
    bool confine;     ///< The zone's own shape is its bounds.
    double ramp[4];   ///< The zone fades in over so many world units inside its left, right, top and bottom.
} leash_camera_options;

/// Stands for one setting, such as "lens.zoom", in `changes`. For an unknown key, a scene refuses the options.
LEASH_API uint64_t leash_key(const char* key);
/// Writes the settings in which two rigs differ, as a value for `changes`.
LEASH_API leash_status leash_keys_between(const leash_rig* a, const leash_rig* b, uint64_t* changes);
/// In `changes`, for a zone that changes no setting.
#define LEASH_NO_KEYS ((uint64_t)1 << 62)

typedef struct leash_shot {
    leash_id camera;
    double blend; ///< Seconds. 0 means 0.5.
    double hold;  ///< Seconds. 0 means 1.
    int ease;
} leash_shot;

LEASH_API leash_status leash_scene_create(leash_scene** scene);
LEASH_API void leash_scene_destroy(leash_scene* scene);

/// These write the new id, or 0 if they fail. `target` may be 0; `options` and `id` may be null.
LEASH_API leash_status leash_scene_add(leash_scene* scene, const leash_entity* entity, leash_id* id);
LEASH_API leash_status leash_scene_add_camera(leash_scene* scene, const leash_rig* rig, leash_id target,
                                              const leash_camera_options* options, leash_id* id);
LEASH_API leash_status leash_scene_remove(leash_scene* scene, leash_id id);
LEASH_API leash_status leash_scene_move(leash_scene* scene, leash_id id, leash_vec2 position);
LEASH_API leash_status leash_scene_set(leash_scene* scene, leash_id id, const leash_entity* entity);
LEASH_API leash_status leash_scene_entity(const leash_scene* scene, leash_id id, leash_entity* entity);

LEASH_API leash_status leash_scene_follow(leash_scene* scene, leash_id camera, const leash_id* targets, size_t count);
/// Gives these entities to every camera that does not follow a camera.
LEASH_API leash_status leash_scene_follow_all(leash_scene* scene, const leash_id* targets, size_t count);
/// The blend from one camera to another. `LEASH_OWN_BLEND` goes back to that of their options.
LEASH_API leash_status leash_scene_set_blend(leash_scene* scene, leash_id from, leash_id to, double seconds, int ease);
LEASH_API leash_status leash_scene_set_options(leash_scene* scene, leash_id camera,
                                               const leash_camera_options* options);
/// Its `name` and `outline` live until the camera's options are set again, or a camera is added or removed.
LEASH_API leash_status leash_scene_options(const leash_scene* scene, leash_id camera, leash_camera_options* options);
/// Writes the id of every camera. With null `ids` and a `capacity` of 0, it writes only the count.
LEASH_API leash_status leash_scene_cameras(const leash_scene* scene, leash_id* ids, size_t capacity, size_t* count);
/// A handle for one camera's commands and own view. The scene owns and updates it, so destroying it does nothing. It
/// lives as long as the scene, and gives `LEASH_STALE_ID` once its camera is removed.
LEASH_API leash_status leash_scene_camera(leash_scene* scene, leash_id id, leash_camera** camera);

LEASH_API leash_status leash_scene_update(leash_scene* scene, double dt);
LEASH_API leash_status leash_scene_update_scaled(leash_scene* scene, double dt, double real_dt);
LEASH_API leash_status leash_scene_view(const leash_scene* scene, double alpha, leash_view* view);
LEASH_API leash_status leash_scene_steady_view(const leash_scene* scene, double alpha, leash_view* view);
/// One camera's own view, such as a minimap's. A zone that sleeps has the scene's.
LEASH_API leash_status leash_scene_camera_view(const leash_scene* scene, leash_id camera, double alpha,
                                               leash_view* view);

/// Makes a camera live until it is released. `blend` is seconds, or `LEASH_OWN_BLEND`.
LEASH_API leash_status leash_scene_activate(leash_scene* scene, leash_id camera, double blend);
LEASH_API leash_status leash_scene_release(leash_scene* scene, leash_id camera, double blend);
/// `play` shows the shots in order, and then goes back to the usual camera. `skip` ends them now.
LEASH_API leash_status leash_scene_play(leash_scene* scene, const leash_shot* shots, size_t count);
LEASH_API leash_status leash_scene_skip(leash_scene* scene, double blend);
LEASH_API leash_status leash_scene_fade(leash_scene* scene, double to, double seconds);
LEASH_API leash_status leash_scene_flash(leash_scene* scene, double strength, double seconds);
LEASH_API leash_status leash_scene_bars(leash_scene* scene, double to, double seconds);

/// As a camera's, for the whole scene.
LEASH_API leash_status leash_scene_cut(leash_scene* scene);
LEASH_API leash_status leash_scene_warp(leash_scene* scene, leash_vec2 delta);
LEASH_API leash_status leash_scene_set_zoom(leash_scene* scene, double zoom);
LEASH_API leash_status leash_scene_set_angle(leash_scene* scene, double radians);
LEASH_API leash_status leash_scene_zoom_at(leash_scene* scene, leash_vec2 px, double factor);
LEASH_API leash_status leash_scene_set_lead(leash_scene* scene, leash_vec2 px);
LEASH_API leash_status leash_scene_pan(leash_scene* scene, leash_vec2 px);
LEASH_API leash_status leash_scene_grab(leash_scene* scene, leash_vec2 px);
LEASH_API leash_status leash_scene_drag(leash_scene* scene, leash_vec2 px);
LEASH_API leash_status leash_scene_let_go(leash_scene* scene); ///< As `leash_camera_release`.
LEASH_API leash_status leash_scene_edge_pan(leash_scene* scene, const leash_vec2* cursor);
LEASH_API leash_status leash_scene_pinch(leash_scene* scene, leash_pinch fingers);
LEASH_API leash_status leash_scene_frame(leash_scene* scene, leash_box box, double seconds, leash_vec2 padding);
LEASH_API leash_status leash_scene_set_bounds(leash_scene* scene, leash_box box, double seconds);
LEASH_API leash_status leash_scene_clear_bounds(leash_scene* scene, double seconds);
LEASH_API leash_status leash_scene_add_trauma(leash_scene* scene, double amount);
LEASH_API leash_status leash_scene_add_trauma_at(leash_scene* scene, double amount, leash_vec2 source, double radius);
LEASH_API leash_status leash_scene_kick(leash_scene* scene, leash_vec2 px);
LEASH_API leash_status leash_scene_hold_room(leash_scene* scene, bool held);
LEASH_API leash_status leash_scene_resize(leash_scene* scene, leash_vec2 size);

typedef struct leash_scene_info {
    leash_id live;
    bool live_changed, blending;
    int shot;                 ///< The place of the shot that is playing, or -1.
    double fade, flash, bars; ///< What the game draws over the picture, each 0 to 1.
    const char* room_name;    ///< Of the room that the view keeps to, or "". It lives until a rig is replaced.
    leash_box room;           ///< The box around that room, or zeros.
    bool changing_room;
} leash_scene_info;

LEASH_API leash_status leash_scene_inspect(const leash_scene* scene, leash_scene_info* info);

// ---- Split screens: fixed parts of a window, and one view for two players that divides as they part.

enum { LEASH_LAYOUT_GRID, LEASH_LAYOUT_QUARTERS, LEASH_LAYOUT_COLUMNS, LEASH_LAYOUT_ROWS };

/// Writes a player's share of the window, for a viewport's `part`. There are at most four players, counted from 0.
LEASH_API leash_status leash_split_part(int player, int players, int layout, leash_box* part);

typedef struct leash_split leash_split;

/// One player's side. Draw through its view, and show what is inside its mask: a convex polygon in px.
typedef struct leash_pane {
    leash_view view;
    leash_vec2 mask[5];
    size_t mask_count;
} leash_pane;

typedef struct leash_split_views {
    leash_pane panes[2];
    bool joined;        ///< Both panes are the same, so drawing the first is enough.
    double parted;      ///< From 0 to 1: scale the width of the dividing line by it.
    leash_vec2 line[2]; ///< Its ends, in px.
} leash_split_views;

LEASH_API bool leash_pane_contains(const leash_pane* pane, leash_vec2 px);

/// The rig's `view.size` is the whole screen.
LEASH_API leash_status leash_split_create(const leash_rig* rig, leash_split** split);
LEASH_API void leash_split_destroy(leash_split* split);

LEASH_API leash_status leash_split_update(leash_split* split, const leash_entity* first, const leash_entity* second,
                                          double dt);
LEASH_API leash_status leash_split_update_scaled(leash_split* split, const leash_entity* first,
                                                 const leash_entity* second, double dt, double real_dt);
LEASH_API leash_status leash_split_view(const leash_split* split, double alpha, leash_split_views* views);
LEASH_API leash_status leash_split_steady_view(const leash_split* split, double alpha, leash_split_views* views);

/// As a camera's, for both sides. A `player` is 0 or 1.
LEASH_API leash_status leash_split_cut(leash_split* split);
LEASH_API leash_status leash_split_cut_player(leash_split* split, int player);
LEASH_API leash_status leash_split_warp(leash_split* split, leash_vec2 delta);
LEASH_API leash_status leash_split_set_zoom(leash_split* split, double zoom);
LEASH_API leash_status leash_split_set_angle(leash_split* split, double radians);
LEASH_API leash_status leash_split_zoom_at(leash_split* split, leash_vec2 px, double factor);
LEASH_API leash_status leash_split_set_lead(leash_split* split, leash_vec2 px);
LEASH_API leash_status leash_split_set_player_lead(leash_split* split, int player, leash_vec2 px);
LEASH_API leash_status leash_split_add_trauma(leash_split* split, double amount);
LEASH_API leash_status leash_split_add_trauma_at(leash_split* split, double amount, leash_vec2 source, double radius);
LEASH_API leash_status leash_split_kick(leash_split* split, leash_vec2 px);
LEASH_API leash_status leash_split_set_bounds(leash_split* split, leash_box box, double seconds);
LEASH_API leash_status leash_split_clear_bounds(leash_split* split, double seconds);
LEASH_API leash_status leash_split_hold_room(leash_split* split, bool held);
LEASH_API leash_status leash_split_resize(leash_split* split, leash_vec2 size);
LEASH_API leash_status leash_split_set_rig(leash_split* split, const leash_rig* rig);
LEASH_API leash_status leash_split_get_rig(const leash_split* split, leash_rig* into);
LEASH_API leash_status leash_split_inspect(const leash_split* split, int player, leash_camera_info* info);

// ---- The overlay: it draws what a camera is doing, through drawing calls that the game gives it.

typedef struct leash_colour {
    uint8_t r, g, b, a;
} leash_colour;

/// Only `line` is needed. Positions are px of the view that is drawn into, and are all inside it. Structs come by
/// pointer, since some languages cannot take them by value in a callback.
typedef struct leash_painter {
    void* user;
    void (*line)(void* user, const leash_vec2* from, const leash_vec2* to, const leash_colour* colour);
    /// Fills the box.
    void (*box)(void* user, const leash_box* box, const leash_colour* colour);
    /// `at` is the text's top-left corner.
    void (*label)(void* user, const leash_vec2* at, const char* text, const leash_colour* colour);
} leash_painter;

enum {
    LEASH_MARK_ROOMS,
    LEASH_MARK_ZONES,
    LEASH_MARK_BOUNDS,
    LEASH_MARK_POLYGON,
    LEASH_MARK_RAIL,
    LEASH_MARK_ATTRACTORS,
    LEASH_MARK_VIEW,
    LEASH_MARK_MAX_LAG,
    LEASH_MARK_SLACK,
    LEASH_MARK_TARGET,
    LEASH_MARK_LEAD,
    LEASH_MARK_GOAL,
    LEASH_MARK_FOCUS,
    LEASH_MARK_TARGET_TRAIL,
    LEASH_MARK_CAMERA_TRAIL,
    LEASH_MARK_COUNT
};

/// Such as "slack", or null for a number that is no mark.
LEASH_API const char* leash_mark_name(int mark);

typedef struct leash_overlay {
    leash_painter painter;
    bool hidden[LEASH_MARK_COUNT];
    leash_colour colours[LEASH_MARK_COUNT]; ///< Zeros: the mark's usual colour.
} leash_overlay;

/// The last points of a path in the world. Zeros are an empty trail.
typedef struct leash_trail {
    leash_vec2 points[256];
    size_t added;
} leash_trail;

LEASH_API leash_status leash_trail_add(leash_trail* trail, leash_vec2 point);

/// `into` is the player's view or any other, such as a map's. `alpha` is the one that the camera's view was given.
LEASH_API leash_status leash_overlay_draw_camera(const leash_overlay* overlay, const leash_view* into,
                                                 const leash_camera* camera, double alpha);
LEASH_API leash_status leash_overlay_draw_scene(const leash_overlay* overlay, const leash_view* into,
                                                const leash_scene* scene, double alpha);
LEASH_API leash_status leash_overlay_draw_split(const leash_overlay* overlay, const leash_view* into,
                                                const leash_split* split, double alpha);
LEASH_API leash_status leash_overlay_draw_trail(const leash_overlay* overlay, const leash_view* into,
                                                const leash_trail* trail, int mark);

// ---- Saved state.

/// For rollback: keep a spare handle for each frame. Rigs are copied too. It reuses the memory of `into`.
LEASH_API leash_status leash_camera_copy(leash_camera* into, const leash_camera* from);
LEASH_API leash_status leash_scene_copy(leash_scene* into, const leash_scene* from);
LEASH_API leash_status leash_split_copy(leash_split* into, const leash_split* from);

/// For saved games: bytes that are the same on every platform, without the rigs. With null `bytes` and a `capacity` of
/// 0, it writes only the size. Saving and loading allocate.
LEASH_API leash_status leash_camera_save(const leash_camera* camera, void* bytes, size_t capacity, size_t* size);
LEASH_API leash_status leash_scene_save(const leash_scene* scene, void* bytes, size_t capacity, size_t* size);
LEASH_API leash_status leash_split_save(const leash_split* split, void* bytes, size_t capacity, size_t* size);
/// Bad bytes change nothing. A scene's cameras are matched by name, and those with none by their order.
LEASH_API leash_status leash_camera_load(leash_camera* camera, const void* bytes, size_t size);
LEASH_API leash_status leash_scene_load(leash_scene* scene, const void* bytes, size_t size);
LEASH_API leash_status leash_split_load(leash_split* split, const void* bytes, size_t size);

#ifdef __cplusplus
}
#endif

#endif
