#ifndef LEASH_LEASH_IO_H
#define LEASH_LEASH_IO_H

// Rig files, levels, hot reload and recordings for C99. Link `leash::c_io`. The rules of <leash/leash.h> hold here too.
//
// - Paths and texts are UTF-8. A file that is wrong or missing gives `LEASH_BAD_FILE`.
// - Texts and lists that a handle gives live as long as the handle does. An absent text is "".
// - These calls allocate, except for those that only read a handle.

#include <leash/leash.h>

#ifdef __cplusplus
extern "C" {
#endif

/// Reads files for a game that keeps them in an archive. Where it is null or zeros, the disk is read.
typedef struct leash_reader {
    void* user;
    /// Returns the file's bytes and writes their size, or returns null. They are copied before it is called again.
    const void* (*read)(void* user, const char* path, size_t* size);
} leash_reader;

// ---- One rig. A `camera` is the name of one in the file; null means "main".

/// Makes a rig with the settings of the file's main camera, and with the rooms of the level that the file names.
LEASH_API leash_status leash_rig_load(const char* path, leash_rig** rig);
/// Changes only the values that differ in the file, and keeps its comments. If there is no file, it makes one.
LEASH_API leash_status leash_rig_save(const leash_rig* rig, const char* path, const char* camera);

/// These write a rig file's text into a buffer. `size` counts its closing NUL. With a null `buffer` and a `capacity` of
/// 0, they write only the size.
LEASH_API leash_status leash_rig_text(const leash_rig* rig, char* buffer, size_t capacity, size_t* size);
/// The rig file `text`, changed so that `camera` has this rig. `path` may be null; the level is found beside it.
LEASH_API leash_status leash_edit_rig(const char* text, const char* path, const leash_reader* reader,
                                      const char* camera, const leash_rig* rig, char* buffer, size_t capacity,
                                      size_t* size);
/// The same for a camera's zone and other options. An unknown camera is added, and null `options` remove it.
LEASH_API leash_status leash_edit_camera(const char* text, const char* path, const leash_reader* reader,
                                         const char* camera, const leash_camera_options* options, char* buffer,
                                         size_t capacity, size_t* size);

// ---- Whole rig files, with their named cameras and zones.

typedef struct leash_rig_file leash_rig_file;

LEASH_API leash_status leash_rig_file_load(const char* path, const leash_reader* reader, leash_rig_file** file);
/// From memory. `path` may be null. It names the file in errors, and the level is found beside it.
LEASH_API leash_status leash_rig_file_parse(const char* text, size_t size, const char* path, const leash_reader* reader,
                                            leash_rig_file** file);
LEASH_API void leash_rig_file_destroy(leash_rig_file* file);

/// "main", each named camera in turn, and then null.
LEASH_API const char* leash_rig_file_name(const leash_rig_file* file, size_t index);
/// A camera's settings and options. Either place may be null.
LEASH_API leash_status leash_rig_file_camera(const leash_rig_file* file, const char* camera, leash_rig* rig,
                                             leash_camera_options* options);

/// The ids of the cameras that a rig file has in one scene.
typedef struct leash_camera_ids leash_camera_ids;

/// Adds all the file's cameras, which follow these targets. If it fails, it adds none. `ids` may be null.
LEASH_API leash_status leash_rig_file_add_to(const leash_rig_file* file, leash_scene* scene, const leash_id* targets,
                                             size_t count, leash_camera_ids** ids);
/// Brings those cameras up to date after a reload. They keep their state. If it fails, it changes nothing.
LEASH_API leash_status leash_rig_file_apply_to(const leash_rig_file* file, leash_scene* scene, leash_camera_ids* ids);
/// For an unknown name it returns 0, and `leash_error` lists the names.
LEASH_API leash_id leash_camera_ids_find(const leash_camera_ids* ids, const char* camera);
/// The cameras stay in the scene.
LEASH_API void leash_camera_ids_destroy(leash_camera_ids* ids);

// ---- Hot reload.

typedef struct leash_watcher leash_watcher;

/// Loads the file now. It succeeds even if the file is wrong, since the file may yet be mended.
LEASH_API leash_status leash_watcher_create(const char* path, leash_watcher** watcher);
LEASH_API void leash_watcher_destroy(leash_watcher* watcher);
/// Call it every frame with the unscaled time. It is true when the rig file or its level has been loaded anew.
LEASH_API bool leash_watcher_poll(leash_watcher* watcher, double real_dt);
/// The last version that was right, or null if none has been. The watcher owns it, and changes it in place.
LEASH_API const leash_rig_file* leash_watcher_file(const leash_watcher* watcher);
/// Why the version on the disk is not in use, or null while it is. The text lives until the next poll.
LEASH_API const char* leash_watcher_error(const leash_watcher* watcher);

// ---- Levels from Tiled and LDtk.

typedef struct leash_level leash_level;

typedef struct leash_level_options {
    const char* layer;          ///< The layer whose shapes to read. Null: the whole maps or LDtk levels.
    const char* world;          ///< Only this world of an LDtk project.
    const char* only;           ///< Only this LDtk level or map of a Tiled world, with its corner at (0, 0).
    const char* const* classes; ///< Only the shapes of these classes.
    size_t class_count;
    bool has_depth; ///< Only the LDtk levels at `depth`.
    int depth;
    bool y_up;  ///< Mirrors the level for a world whose y points up.
    bool tiles; ///< Reads the tile layers too.
    leash_reader reader;
} leash_level_options;

/// `options` may be null.
LEASH_API leash_status leash_level_load(const char* path, const leash_level_options* options, leash_level** level);
LEASH_API leash_status leash_level_parse(const char* text, size_t size, const char* path,
                                         const leash_level_options* options, leash_level** level);
LEASH_API void leash_level_destroy(leash_level* level);
/// Sets the rig's `bounds.rooms` to the level's shapes.
LEASH_API leash_status leash_level_rooms(const leash_level* level, leash_rig* rig);

/// A custom property in Tiled, or a field in LDtk.
typedef struct leash_property {
    const char *name, *value;
    const char* refers_to;    ///< The id of the shape that it refers to.
    const leash_vec2* points; ///< Those of an LDtk Point field, or the middle of what it refers to.
    size_t point_count;
} leash_property;

typedef struct leash_shape {
    const char *name, *id;
    const char* type; ///< Tiled's class, or the identifier of an LDtk entity.
    const char* kind; ///< "rectangle", "polygon", "point", "level", "entity" and so on.
    leash_box box;
    const leash_vec2* points; ///< Its outline or line, unless it fills its box.
    size_t point_count;
    const leash_property* properties;
    size_t property_count;
} leash_shape;

typedef struct leash_tile_layer {
    const char* name;
    leash_cells painted; ///< The columns and rows around all that is painted.
    bool int_grid;       ///< Its cells hold the values of an LDtk IntGrid, and not tiles.
    bool visible;
    double opacity;
    leash_vec2 parallax, parallax_origin;
} leash_tile_layer;

typedef struct leash_level_info {
    leash_box box; ///< The box around the map, or around the chosen LDtk levels.
    const leash_shape* shapes;
    size_t shape_count;
    const leash_tile_layer* tile_layers; ///< From the farthest to the nearest.
    size_t tile_layer_count;
    const char* const* layers; ///< The names of the layers that hold shapes.
    size_t layer_count;
    const char* orientation; ///< "orthogonal", "isometric" and so on.
    int32_t background;      ///< The colour behind the tiles as 0xRRGGBB, or -1.
} leash_level_info;

LEASH_API leash_status leash_level_inspect(const leash_level* level, leash_level_info* info);

typedef struct leash_tile {
    uint32_t id;       ///< Its place in its tileset, from 0; or the value of an IntGrid cell.
    leash_box box;     ///< Its cell in the world.
    leash_vec2 offset; ///< The world units by which its picture is drawn away from its cell.
    bool flip_diagonal, flip_x, flip_y;
    const char* tileset;
    const char* image; ///< The path of the image file that has its picture.
    leash_box part;    ///< Where the picture is in that image, in the image's pixels.
} leash_tile;

/// The cells of a tile layer that a world box overlaps. `layer` is a place in `tile_layers`.
LEASH_API leash_cells leash_level_cells_under(const leash_level* level, size_t layer, leash_box area);
/// False for an empty cell. `image_width` is needed only for an old tileset that does not say how many columns it has.
LEASH_API bool leash_level_tile(const leash_level* level, size_t layer, int64_t column, int64_t row, double image_width,
                                leash_tile* tile);

// ---- Checking a level, as `leash check` does.

typedef struct leash_finding {
    const char* kind; ///< Such as "small_room".
    const char* text; ///< One line with the shape, its place, the problem and the remedy.
    leash_box place;  ///< Zeros if it has none.
    double px;        ///< How far past the level, or off the screen.
    bool note;        ///< It is only for the designer to know of, and no fault.
} leash_finding;

/// Tries the file's cameras in its level, at its own view size and at each of `view_sizes`. It calls `take` with each
/// finding, which lives until that call returns.
LEASH_API leash_status leash_audit(const leash_rig_file* file, const leash_vec2* view_sizes, size_t count,
                                   void (*take)(void* user, const leash_finding* finding), void* user);
/// The share of the screen, from 0 to 1, that shows what is outside the rig's bounds.
LEASH_API leash_status leash_share_outside(const leash_rig* rig, const leash_view* view, double* share);

// ---- Recording play, for `leash trace`, `leash report` and the studio.

typedef struct leash_recorder leash_recorder;

/// Makes the file, or empties it if it is there.
LEASH_API leash_status leash_recorder_create(const char* path, leash_recorder** recorder);
/// Writes what is left and closes the file. It gives `LEASH_BAD_FILE` if any write failed.
LEASH_API leash_status leash_recorder_destroy(leash_recorder* recorder);
/// Writes one frame, `dt` after the last.
LEASH_API leash_status leash_recorder_record(leash_recorder* recorder, const leash_entity* targets, size_t count,
                                             double dt);
/// These commands go into the frame that is recorded next.
LEASH_API leash_status leash_recorder_cut(leash_recorder* recorder);
LEASH_API leash_status leash_recorder_set_zoom(leash_recorder* recorder, double zoom);
LEASH_API leash_status leash_recorder_set_angle(leash_recorder* recorder, double radians);
LEASH_API leash_status leash_recorder_add_trauma(leash_recorder* recorder, double amount);
/// `camera` is one of the rig file's, or "auto" to hand back to the zones.
LEASH_API leash_status leash_recorder_activate(leash_recorder* recorder, const char* camera);

#ifdef __cplusplus
}
#endif

#endif
