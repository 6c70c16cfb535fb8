#include "io/level_reading.hpp"
#include "io/reading.hpp"
#include "rig/wording.hpp"

#include <regex>
#include <set>

// A Tiled world: maps that are placed by a list, or by two numbers in their files' names.

namespace leash::io {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t max_pattern_bytes = 256;

struct WorldMap {
    fs::path path;
    Vec2 offset;
    Node source;
};

std::set<std::string> files_beside(const fs::path& world) {
    std::set<std::string> names;
    std::error_code unreadable;
    for (const auto& entry : fs::directory_iterator(world.has_parent_path() ? world.parent_path() : ".", unreadable)) {
        if (entry.is_regular_file(unreadable)) names.insert(path_text(entry.path().filename()));
    }
    return names;
}

std::regex regex_of(Node text) {
    if (text.text().size() > max_pattern_bytes) text.place().fail("a regexp has at most 256 bytes");
    try {
        std::regex regex{std::string(text.text())};
        if (regex.mark_count() == 2) return regex;
    } catch (const std::regex_error&) {
        text.place().fail("the regexp " + in_quotes(text.text()) + " is not a regular expression");
    }
    text.place().fail("the regexp " + in_quotes(text.text()) + " must have two groups in brackets: x, and then y");
}

void add_matches(Node pattern, const std::set<std::string>& names, std::vector<WorldMap>& maps) {
    const Node text = pattern["regexp"];
    const std::regex regex = regex_of(text);
    const Vec2 step{pattern.number("multiplierX", 1), pattern.number("multiplierY", 1)};
    const Vec2 offset{pattern.number("offsetX", 0), pattern.number("offsetY", 0)};
    for (const std::string& name : names) {
        std::smatch match;
        if (!std::regex_search(name, match, regex)) continue;
        // As in Tiled, a group that matched nothing counts as 0.
        const auto number = [&](std::size_t group) {
            return match.length(group) > 0 ? text.number_in(match.str(group)) : 0;
        };
        maps.push_back({beside(*text.place().file, name).lexically_normal(),
                        offset + Vec2{number(1) * step.x, number(2) * step.y}, text});
    }
}

std::vector<WorldMap> maps_of(Node world) {
    std::vector<WorldMap> maps;
    for (const Node map : world["maps"].items()) {
        if (map["fileName"].text().empty()) map.place().fail("each of the maps must have a \"fileName\"");
        maps.push_back(
            {LevelReading::named_by(map["fileName"]), {map.number("x", 0), map.number("y", 0)}, map["fileName"]});
    }
    std::set<std::string> names;
    for (const Node pattern : world["patterns"].items()) {
        if (names.empty()) names = files_beside(*world.place().file);
        add_matches(pattern, names, maps);
    }
    std::set<fs::path> seen;
    std::erase_if(maps, [&](const WorldMap& map) { return !seen.insert(map.path).second; });
    if (maps.empty()) world.place().fail("the world lists no maps, and no file in its folder matches a pattern");
    return maps;
}

/// The map that `options.only` names. The name may omit the file's folder, or its folder and extension.
WorldMap the_only(const std::vector<WorldMap>& maps, const LevelReading& reading) {
    const std::string& wanted = reading.options.only;
    const Place file{&reading.level.files.front()};
    std::vector<std::string> names;
    std::vector<WorldMap> found;
    for (const WorldMap& map : maps) {
        names.push_back(path_text(map.path.stem()));
        if (map.source.text() == wanted) return map;
        if (names.back() == wanted || path_text(map.path.filename()) == wanted) found.push_back(map);
    }
    if (found.empty()) reading.fail_on_only("map", names);
    if (found.size() > 1)
        file.fail("only", "several maps are named " + in_quotes(wanted) + "; give its fileName as the world has it");
    return found.front();
}

} // namespace

void read_tiled_world(Node world, LevelReading& reading) {
    std::vector<WorldMap> maps = maps_of(world);
    const bool alone = !reading.options.only.empty();
    if (alone) maps = {the_only(maps, reading)};
    bool has_layer = false;
    for (const WorldMap& map : maps) {
        const std::unique_ptr<Tree> tree = reading.open(map.path, map.source, "the map");
        if (!is_tiled_map(tree->root())) tree->root().place().fail("this is in a Tiled world, but is not a Tiled map");
        const std::string name = path_text(map.path.stem());
        has_layer |= read_tiled(tree->root(), alone ? MapPlace{name} : MapPlace{name, map.offset, name + '/'}, reading);
    }
    if (!alone) reading.mirror = 0;
    std::set<std::string> seen;
    std::erase_if(reading.level.layers, [&](const std::string& layer) { return !seen.insert(layer).second; });
    if (!has_layer) reading.fail_on_layer("object layer");
}

} // namespace leash::io
