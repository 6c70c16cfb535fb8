#include <leash/fields.hpp>

#include "geometry/room_index.hpp"
#include "io/trial.hpp"
#include "scene/zone_shape.hpp"

// The findings about settings and zones that cannot do what they ask.

namespace leash::io {
namespace {

/// A setting that has no effect unless another is set.
struct Dependence {
    const char* key;
    bool (*works)(const Rig&);
    const char* needs;
};

bool leads(const Rig& rig) { return rig.look_ahead.time != Sides{}; }
bool has_rail(const Rig& rig) { return !rig.rail.points.empty(); }

constexpr std::array dependences{
    Dependence{"look_ahead.max", leads, "look_ahead.time"},
    Dependence{"look_ahead.min_speed", leads, "look_ahead.time"},
    Dependence{"look_ahead.threshold", [](const Rig& rig) { return rig.look_ahead.facing != Vec2{}; },
               "look_ahead.facing"},
    Dependence{"rail.speed", has_rail, "rail.points"},
    Dependence{"rail.half_life", has_rail, "rail.points"},
    Dependence{"follow.platform_snap", [](const Rig& rig) { return rig.follow.slack.up + rig.follow.slack.down > 0; },
               "follow.slack above or below"},
    Dependence{"follow.recentre", [](const Rig& rig) { return rig.follow.slack != Sides{}; }, "follow.slack"},
    Dependence{"smoothing.kind",
               [](const Rig& rig) { return rig.smoothing.half_life != Vec2{} || rig.smoothing.tween; },
               "smoothing.half_life"},
    Dependence{"bounds.leave", [](const Rig& rig) { return !rig.bounds.rooms.empty() || rig.bounds.grid; },
               "bounds.rooms or bounds.grid"}};

std::string label_of(const NamedCamera& camera) {
    return (camera.options.zone ? "zone " : "camera ") + in_quotes(camera.name);
}

bool touches_level(const Rooms& level, const Box& box) {
    bool found = level.empty();
    if (found) return true;
    level.index()->tree.walk([&](detail::Stretch stretch) {
        if (found || !detail::touches(level.index()->tree.box(stretch), box)) return false;
        found = stretch.single();
        return true;
    });
    return found;
}

/// True if the live zone contains this one, outranks it, and overrides all its settings.
bool is_covered(const CameraOptions& zone, const CameraOptions& live) {
    const bool inside = detail::lies_inside(zone, live) || (zone.zone == live.zone && live.outline.empty());
    return inside && live.rank() > zone.rank() && live.ramp == Sides{} &&
           (zone.changes.bits & ~live.changes.bits) == 0 && (live.confine || !zone.confine);
}

std::optional<Finding> try_zone(Trial& trial, std::size_t place) {
    const NamedCamera& zone = trial.file.cameras[place];
    const CameraOptions& options = zone.options;
    const Box box = options.zone.value_or(Box{});
    const auto found = [&](Finding::Kind kind, std::string problem, std::string remedy) {
        return Finding{kind, label_of(zone), box, std::move(problem), std::move(remedy)};
    };
    if (options.rank() <= 0)
        return found(Finding::Kind::unused_zone, "it never goes live, since its priority is not above the 0 of main",
                     "give it a priority of 1 or more");
    if (!options.changes.has("bounds.rect") && !touches_level(trial.level, box))
        return found(Finding::Kind::unused_zone, "it is outside the level, so it never goes live",
                     "move it, or check that it is x, y, width, height");

    trial.land(box.middle());
    const Scene& scene = trial.scene();
    if (const CameraOptions* live = scene.options(scene.live()); live && live->zone && is_covered(options, *live))
        return found(Finding::Kind::unused_zone,
                     "it never goes live, since the zone " + in_quotes(live->name) +
                         " covers it and overrides all its settings",
                     "raise its priority to " + std::to_string(live->rank() + std::int64_t{1}));
    if (scene.live() != trial.id_of(place) || !options.changes.has("lens.zoom") || !zone.rig.attractors.empty())
        return {};
    const double zoom = scene.view(scene.live()).zoom;
    const Lens& lens = zone.rig.lens;
    if (std::abs(zoom / lens.zoom - 1) < 0.005 || options.changes.has("group.zoom_range")) return {};
    const bool ranged = lens.zoom_range && (lens.zoom < lens.zoom_range->least || lens.zoom > lens.zoom_range->most);
    return found(Finding::Kind::no_effect,
                 "its lens.zoom of " + number_text(lens.zoom) + " is limited to " +
                     number_text(std::round(zoom * 1e4) / 1e4) +
                     (ranged ? " by lens.zoom_range" : ", where the view fills its bounds"),
                 ranged ? "widen that range" : "ask for that zoom, or enlarge the bounds");
}

} // namespace

void audit_zones(Trial& trial, std::vector<Finding>& findings) {
    for (std::size_t place = 0; place < trial.file.cameras.size(); ++place) {
        if (!trial.file.cameras[place].options.zone) continue;
        if (auto finding = try_zone(trial, place)) findings.push_back(std::move(*finding));
    }
}

void audit_settings(const Trial& trial, std::vector<Finding>& findings) {
    const RigFile& file = trial.file;
    const Rig usual;
    for (const auto& [key, works, needs] : dependences) {
        // Zones combine, so the setting that it needs may come from any camera.
        if (works(file.rig) || std::ranges::any_of(file.cameras, works, &NamedCamera::rig)) continue;
        const Field& field = *find_field(key);
        const auto add = [&](std::string shape, const std::optional<Box>& place) {
            findings.push_back({Finding::Kind::no_effect, std::move(shape), place,
                                key + std::string(" has no effect without ") + needs, "set that too, or remove it"});
        };
        if (!field.same(file.rig, usual)) add("the main camera", {});
        for (const NamedCamera& camera : file.cameras) {
            if (!field.same(camera.rig, file.rig) && !field.same(camera.rig, usual))
                add(label_of(camera), camera.options.zone);
        }
    }
    const Lens& lens = file.rig.lens;
    if (lens.zoom_range && (lens.zoom < lens.zoom_range->least || lens.zoom > lens.zoom_range->most) && lens.zoom != 1)
        findings.push_back({Finding::Kind::no_effect,
                            "the main camera",
                            {},
                            "lens.zoom is outside lens.zoom_range",
                            "widen that range"});
    for (const Attractor& attractor : file.rig.attractors) {
        const bool pulls = attractor.weight > 0 && attractor.outer > 0;
        if (pulls && touches_level(trial.level, Box::around(attractor.position, Pair(attractor.outer)))) continue;
        findings.push_back(
            {Finding::Kind::no_effect, "attractor " + std::to_string(&attractor - file.rig.attractors.data() + 1),
             Box::at(attractor.position, {}), pulls ? "it reaches no part of the level" : "it has no pull",
             pulls ? "move it, or enlarge its outer radius" : "give it a weight and an outer radius above 0"});
    }
}

} // namespace leash::io
