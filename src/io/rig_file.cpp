#include "geometry/plane.hpp"
#include "io/camera_settings.hpp"
#include "io/marks.hpp"
#include "io/reading.hpp"
#include "io/room_shapes.hpp"
#include "rig/wording.hpp"

#include <algorithm>
#include <deque>
#include <set>

namespace leash::io {
namespace {

namespace fs = std::filesystem;

/// A limit on memory, since each camera has its own copy of the rail and attractors that it inherits.
constexpr std::size_t max_inherited_points = 10'000'000;

/// Drops inherited settings that do not suit a camera of another view size. A minimap would hop between the centres of
/// rooms, and `group.zoom_range` would override its zoom.
void leave_out_what_needs_the_size(NamedCamera& camera) {
    if (!camera.options.changes.has("group.zoom_range")) camera.rig.group.zoom_range.reset();
    if (camera.options.changes.has("bounds.rooms")) return;
    camera.rig.bounds.rooms = {};
    camera.rig.bounds.grid.reset();
}

struct ReadBounds {
    /// Its `shapes` are cleared once the rooms have been taken.
    Level level;
    std::vector<Shape> rooms;
    Bounds bounds;
};

class RigReader {
public:
    RigReader(const fs::path& path, const FileReader& read, RigFile& file)
        : path_(path), read_(read), file_(file), marks_(file.findings) {}

    std::vector<CameraSettings> read(const toml::table& document) {
        CameraSettings& main = cameras_.emplace_back();
        main.camera.name = "main";
        main.place = {&path_, 1};
        by_name_["main"] = &main;
        apply_keys(entries_of(document, "", main.place), main);
        finish(main);
        const LevelChoice& shown = main.bounds.level.empty() ? main.marks : main.bounds;
        if (!shown.level.empty()) file_.level = beside(path_, shown.level);
        file_.level_options = options_for(shown, main);

        // Apply `main`'s attractors and rail before making the other cameras, which inherit them.
        const Level marks = load_marks(main);
        const auto apply_marks = [&](bool of_main) {
            for (const Shape& shape : marks.shapes)
                if (mark_of(shape) > Mark::zone && (camera_of(shape) == "main") == of_main)
                    marks_.apply(shape, marks, camera_named(camera_of(shape), place_of(shape, marks)));
        };
        apply_marks(true);
        if (const toml::node* tables = document.get("cameras")) read_named(*tables);
        add_zones(marks);
        apply_marks(false);
        add_rooms(main);
        for (CameraSettings& settings : cameras_) finish(settings);
        if (const toml::node* blends = document.get("blends")) read_blends(*blends);
        return {std::make_move_iterator(cameras_.begin()), std::make_move_iterator(cameras_.end())};
    }

private:
    CameraSettings& add(const CameraSettings& parent, const std::string& name, Place place) {
        if (name.empty() || name == "main" || name == "auto")
            place.fail("a camera cannot be named " + in_quotes(name) +
                       ": the top level is \"main\", and \"auto\" hands back to the zones");
        if (by_name_.contains(name)) place.fail("two cameras are named " + in_quotes(name));
        inherited_ += parent.camera.rig.rail.points.size() + parent.camera.rig.attractors.size() +
                      (parent.bounds.level.size() + parent.bounds.layer.size() + parent.bounds.world.size()) / 64;
        if (inherited_ > max_inherited_points)
            place.fail("the cameras inherit more than 10,000,000 rail points and attractors, which is the limit");
        return *(by_name_[name] = &cameras_.emplace_back(parent.heir(name, place)));
    }

    void read_named(const toml::node& tables) {
        const char* const form = "each camera must be a table with a name, such as [cameras.boss]";
        if (!tables.is_table()) Place{&path_, tables.source().begin.line}.fail(form);
        std::vector<std::pair<const toml::key*, const toml::node*>> in_order;
        for (const auto& [name, table] : *tables.as_table()) in_order.emplace_back(&name, &table);
        std::ranges::sort(in_order, [](auto a, auto b) { return a.first->source().begin < b.first->source().begin; });
        for (const auto& [name, table] : in_order) {
            const Place place{&path_, name->source().begin.line};
            if (!table->is_table()) place.fail(form);
            CameraSettings& settings = add(cameras_.front(), std::string(name->str()), place);
            apply_keys(entries_of(*table->as_table(), "", place), settings);
        }
    }

    /// A zone takes the settings of the named camera with its name. Further zones with that name add their id to it.
    void add_zones(const Level& marks) {
        std::map<std::string, CameraSettings> parents;
        for (const Shape& shape : marks.shapes) {
            marks_.check_class(shape, marks);
            if (mark_of(shape) != Mark::zone) continue;
            const Place place = place_of(shape, marks);
            const std::string name = camera_of(shape);
            const auto known = by_name_.find(name);
            CameraSettings* zone =
                known == by_name_.end() || name == "main" ? &add(cameras_.front(), name, place) : known->second;
            const CameraSettings& parent = parents.try_emplace(name, *zone).first->second;
            if (zone->camera.options.zone) zone = &add(parent, name + '_' + shape.id, place);
            marks_.apply(shape, marks, *zone);
        }
    }

    /// A room with settings is a zone, which has the room's name if that is free.
    void add_rooms(const CameraSettings& main) {
        if (main.bounds.level.empty()) return;
        const ReadBounds& read = bounds_.at({main.bounds, main.camera.rig.view.y_up});
        for (const Shape& shape : read.rooms) {
            marks_.apply_room(shape, read.level, [&]() -> CameraSettings& {
                const std::string own = shape.name.empty() ? "room" : shape.name;
                std::string name = own;
                if (by_name_.contains(name) || name == "auto") name += '_' + shape.id;
                for (std::size_t count = cameras_.size(); by_name_.contains(name); ++count)
                    name = own + '_' + std::to_string(count);
                return add(main, name, place_of(shape, read.level));
            });
        }
    }

    CameraSettings& camera_named(const std::string& name, Place place) {
        const auto found = by_name_.find(name);
        if (found != by_name_.end()) return *found->second;
        std::vector<std::string> names;
        for (const CameraSettings& settings : cameras_) names.push_back(settings.camera.name);
        place.fail(detail::unknown_camera(name, names));
    }

    void read_blends(const toml::node& blends) {
        const Place start{&path_, blends.source().begin.line};
        if (!blends.is_array()) start.fail("blends", "each of the blends must be a table, written [[blends]]");
        std::set<std::pair<std::string, std::string>> pairs;
        for (const toml::node& node : *blends.as_array()) {
            const Place place{&path_, node.source().begin.line};
            const PairBlend& pair = file_.blends.emplace_back(read_blend(node, place));
            for (const std::string& name : {pair.from, pair.to}) camera_named(name, place);
            if (!pairs.emplace(pair.from, pair.to).second)
                place.fail("blends", "two blends go from " + in_quotes(pair.from) + " to " + in_quotes(pair.to));
        }
    }

    /// Unwraps a result. An error with no line in the level file is reported at the rig key that chose the level.
    template <class T>
    static T blaming(Result<T> result, const CameraSettings& settings, const std::string& table) {
        if (result || result.error().line != 0) return unwrap(std::move(result));
        const std::string key = table + '.' + (result.error().key.empty() ? "level" : result.error().key);
        const Place place = settings.place_of(settings.places.contains(key) ? key : table + ".level");
        place.fail(key, key + ": " + result.error().text());
    }

    static LevelOptions options_for(const LevelChoice& choice, const CameraSettings& settings) {
        return {choice.layer, choice.world, choice.depth,  settings.camera.rig.view.y_up,
                {},           choice.only,  choice.classes};
    }

    Level load(const LevelChoice& choice, const CameraSettings& settings, const std::string& table) {
        LevelOptions options = options_for(choice, settings);
        options.read = read_;
        Level level = blaming(load_level(beside(path_, choice.level), options), settings, table);
        for (const fs::path& file : level.files)
            if (seen_.insert(file).second) file_.files.push_back(file);
        return level;
    }

    Level load_marks(const CameraSettings& main) {
        LevelChoice choice = main.marks;
        if (choice == LevelChoice{}) return {};
        if (choice.level.empty()) {
            choice.level = main.bounds.level;
            if (choice.world.empty()) choice.world = main.bounds.world;
            if (choice.only.empty()) choice.only = main.bounds.only;
            if (!choice.depth) choice.depth = main.bounds.depth;
        }
        const Place place = main.places.lower_bound("marks.")->second;
        if (choice.layer.empty() || choice.level.empty())
            place.fail("marks.layer", "marks need marks.layer, and marks.level or bounds.level");
        Level level = load(choice, main, "marks");
        if (level.worlds.size() > 1)
            place.fail("marks.world", "marks.world must choose one of " + detail::listed(level.worlds));
        if (!level.shapes.empty() && std::ranges::count(level.shapes, Mark::none, mark_of) == std::ssize(level.shapes))
            place.fail("marks.layer", "no shape of marks.layer has the class zone, attractor or rail");
        return level;
    }

    void read_level_bounds(CameraSettings& settings) {
        Rig& rig = settings.camera.rig;
        const auto [entry, fresh] = bounds_.try_emplace({settings.bounds, rig.view.y_up});
        auto& [level, rooms, bounds] = entry->second;
        if (fresh) {
            level = load(settings.bounds, settings, "bounds");
            if (settings.is_main()) leave_out_marks(settings, level);
            const auto take = [&] {
                rooms = chosen_rooms(level, settings.bounds.classes, rig, file_.findings);
                return rooms_of(rooms, level);
            };
            bounds.rooms = blaming(guarded<Result<Rooms>>(level.files.front(), take), settings, "bounds");
            if (rooms.size() == 1 && rooms[0].kind == ShapeKind::map) bounds = {.rect = rooms[0].box};
            level.shapes = {};
        }
        rig.bounds.rect = bounds.rect;
        rig.bounds.rooms = bounds.rooms;
    }

    /// One layer may hold both the rooms and the marks.
    static void leave_out_marks(const CameraSettings& main, Level& level) {
        const bool shared = !main.marks.layer.empty() && main.marks.layer == main.bounds.layer &&
                            (main.marks.level.empty() || main.marks.level == main.bounds.level);
        const auto is_mark = [](const Shape& shape) { return mark_of(shape) != Mark::none; };
        if (shared && main.bounds.classes.empty() && !std::ranges::all_of(level.shapes, is_mark))
            std::erase_if(level.shapes, is_mark);
    }

    /// Loads the camera's level, and makes the checks that need all its keys.
    void finish(CameraSettings& settings) {
        NamedCamera& camera = settings.camera;
        const auto fail = [&](const std::string& key, const std::string& message) {
            settings.place_of(key).fail(key, (settings.is_main() ? "" : "camera " + in_quotes(camera.name) + ": ") +
                                                 message);
        };
        if (!settings.bounds.level.empty()) read_level_bounds(settings);
        for (const std::string key : {"bounds.layer", "bounds.world", "bounds.depth", "bounds.only", "bounds.class"})
            if (settings.bounds.level.empty() && settings.places.contains(key)) fail(key, key + " needs bounds.level");
        const Screen& shared = cameras_.front().camera.rig.view;
        CameraOptions& options = camera.options;
        if (camera.rig.view.size != shared.size) leave_out_what_needs_the_size(camera);
        if (const auto error = validate(camera.rig)) fail(error->key, error->message);

        options.manual = !settings.is_main() && !options.zone;
        if (!options.zone && options.confine) fail("confine", "confine needs a zone");
        if (!options.zone && options.ramp != Sides{}) fail("ramp", "ramp needs a zone");
        if (options.confine && options.changes.has("bounds.rect"))
            fail("confine", "confine and a shape of bounds exclude each other; keep one of them");
        if (options.confine && !detail::has_area(*options.zone)) fail("confine", "confine needs a zone with an area");
        if (!options.zone && !settings.is_main()) options.changes = Keys::all();
        const char* const must = " must be the same as main's, since the camera has a zone and so can go live";
        if (camera.options.zone && camera.rig.view.size != shared.size)
            fail("view.size", std::string("view.size") + must);
        if (camera.options.zone && camera.rig.view.y_up != shared.y_up)
            fail("view.y_up", std::string("view.y_up") + must);
    }

    const fs::path& path_;
    const FileReader& read_;
    RigFile& file_;
    MarkReader marks_;
    std::set<fs::path> seen_;
    std::deque<CameraSettings> cameras_;
    std::map<std::string, CameraSettings*> by_name_;
    std::size_t inherited_ = 0;
    /// Cached by level and `y_up`, so that cameras share one room index.
    std::map<std::pair<LevelChoice, bool>, ReadBounds> bounds_;
};

} // namespace

std::vector<CameraSettings> read_cameras(std::string_view text, const fs::path& path, const FileReader& read,
                                         RigFile& file) {
    return RigReader(path, read, file).read(parse_toml(text, path));
}

Result<RigFile> parse_rig(std::string_view text, const fs::path& path, const FileReader& read) {
    return guarded<Result<RigFile>>(path, [&] {
        RigFile file{.files = {path}};
        for (CameraSettings& settings : read_cameras(text, path, read, file)) {
            if (settings.is_main())
                file.rig = std::move(settings.camera.rig);
            else
                file.cameras.push_back(std::move(settings.camera));
        }
        return file;
    });
}

Result<RigFile> load_rig(const fs::path& path, const FileReader& read) {
    return guarded<Result<RigFile>>(
        path, [&] { return parse_rig(unwrap(read_with(read, path, max_rig_megabytes)), path, read); });
}

} // namespace leash::io
