#include "model/gallery.hpp"

#include <leash/fields.hpp>

#include <toml++/toml.h>

#include <algorithm>
#include <map>

namespace leash::studio {
namespace {

constexpr GalleryFile rig_files[] = {
#include "ready_rigs.inc"
};

constexpr GalleryFile gallery_files[] = {
#include "gallery_files.inc"
};

using Node = toml::node_view<const toml::node>;

/// The items of a list that may be absent.
std::vector<Node> items(Node list) {
    std::vector<Node> all;
    if (const toml::array* array = list.as_array())
        for (const toml::node& item : *array) all.emplace_back(item);
    return all;
}

Vec2 point_of(Node list, std::size_t first = 0) { return {list[first].value_or(0.0), list[first + 1].value_or(0.0)}; }

World world_of(Node scene) {
    const std::map<std::string_view, Play> plays{
        {"walk", Play::walk}, {"jump", Play::jump}, {"split", Play::split}, {"hand", Play::hand}};
    const std::map<std::string_view, Look> looks{{"meadow", Look::meadow},
                                                 {"hills", Look::hills},
                                                 {"cave", Look::cave},
                                                 {"halls", Look::halls},
                                                 {"space", Look::space}};
    World world{.play = plays.at(scene["play"].value_or(std::string_view("walk"))),
                .look = looks.at(scene["look"].value_or(std::string_view("meadow"))),
                .box = Box::at({}, point_of(scene["size"]))};
    world.speed = scene["speed"].value_or(world.speed);
    for (const Node solid : items(scene["solids"]))
        world.solids.push_back(Box::at(point_of(solid), point_of(solid, 2)));
    for (const Node route : items(scene["routes"])) {
        world.routes.emplace_back();
        for (const Node stop : items(route))
            world.routes.back().push_back({point_of(stop), stop[2].value_or(0.0), stop[3].value_or(false)});
    }
    for (const Node cue : items(scene["cues"])) {
        playback::Commands commands{.zoom = cue["zoom"].value<double>(), .trauma = cue["trauma"].value_or(0.0)};
        if (const auto degrees = cue["angle_deg"].value<double>()) commands.angle = to_radians(*degrees);
        world.cues.push_back({cue["t"].value_or(0.0), commands});
    }
    return world;
}

Exhibit exhibit_of(const GalleryFile& file) {
    const std::size_t divide = file.text.find("\n[scene]\n");
    const toml::table table = toml::parse(file.text.substr(divide), file.name);
    const Node scene = table["scene"];
    return {.name = std::string(file.name.substr(file.name.find('-') + 1)),
            .group = scene["group"].value_or(std::string()),
            .title = scene["title"].value_or(std::string()),
            .about = scene["about"].value_or(std::string()),
            .rig_text = std::string(file.text.substr(0, divide)),
            .world = world_of(scene)};
}

} // namespace

std::span<const GalleryFile> ready_rigs() { return rig_files; }

const std::vector<Exhibit>& gallery() {
    static const std::vector<Exhibit> all = [] {
        std::vector<Exhibit> read;
        for (const GalleryFile& file : gallery_files) read.push_back(exhibit_of(file));
        return read;
    }();
    return all;
}

const Exhibit* find_exhibit(std::string_view name) {
    const auto found = std::ranges::find_if(gallery(), [&](const Exhibit& e) { return e.name == name; });
    return found == gallery().end() ? nullptr : &*found;
}

} // namespace leash::studio
