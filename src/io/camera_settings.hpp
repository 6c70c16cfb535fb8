#pragma once

#include <leash/fields.hpp>
#include <leash/io/level.hpp>
#include <leash/io/rig_file.hpp>

#include "io/toml_source.hpp"

#include <array>
#include <map>
#include <tuple>

// What the keys of one camera mean, whether they come from a rig file's table or from a shape in a level.

namespace leash::io {

/// The name in a file of each `Ease`.
inline constexpr std::array eases{"smooth", "smoother", "linear", "in", "out"};

/// The keys of `[bounds]` or `[marks]` that choose shapes from a level.
struct LevelChoice {
    static constexpr std::array keys{"level", "layer", "world", "depth", "only", "class"};

    std::string level;
    std::string layer;
    std::string world;
    std::optional<int> depth;
    std::string only;
    std::vector<std::string> classes;

    [[nodiscard]] auto all() const { return std::tie(level, layer, world, depth, only, classes); }
    friend bool operator==(const LevelChoice&, const LevelChoice&) = default;
    friend bool operator<(const LevelChoice& a, const LevelChoice& b) { return a.all() < b.all(); }
};

struct CameraSettings {
    NamedCamera camera;
    LevelChoice bounds;
    LevelChoice marks;
    /// Where in the file the camera begins, and where each of its own keys is.
    Place place;
    std::map<std::string, Place> places;
    /// How many attractors, at the end of the rig's list, come from shapes in a level.
    std::size_t drawn_attractors = 0;

    [[nodiscard]] bool is_main() const { return camera.name == "main"; }
    /// Where the key is, or else where the camera begins.
    [[nodiscard]] Place place_of(const std::string& key) const;
    /// A camera that inherits from this one.
    [[nodiscard]] CameraSettings heir(std::string name, Place start) const;
    /// Sets the camera's zone to this polygon. Throws if the polygon is not valid.
    void take_outline(std::vector<Vec2> points, Place where);
};

struct Entry {
    std::string key;
    const toml::node* value;
    Place place;
};

/// The values under a table, by their dotted keys, in file order.
std::vector<Entry> entries_of(const toml::table& table, const std::string& prefix, Place place);
/// Every key that `main`, or else a named camera, may have.
const std::vector<std::string>& camera_keys(bool main);
void apply_keys(const std::vector<Entry>& entries, CameraSettings& settings);

/// Sets one field. `item` is as for `Field::set`.
void read_field(const Field& field, const Entry& entry, Rig& rig, std::size_t item = 0);
/// Adds an attractor with these keys of `attractor_fields`, beginning from `start`.
void add_attractor(const std::vector<Entry>& entries, const Attractor& start, Place place, Rig& rig);

/// One table of `[[blends]]`.
PairBlend read_blend(const toml::node& node, Place place);

/// Returns `main` and then the named cameras, with their levels loaded. `file` gets the levels' paths and the blends.
std::vector<CameraSettings> read_cameras(std::string_view text, const std::filesystem::path& path,
                                         const FileReader& read, RigFile& file);

} // namespace leash::io
