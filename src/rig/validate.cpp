#include "rig/check.hpp"
#include "rig/wording.hpp"

namespace leash {
namespace {

Error fault(const char* key, const std::string& what) { return {key, key + what}; }

std::optional<Error> check_each_field(const Rig& rig) {
    std::vector<double> values;
    for (const Field& field : fields()) {
        // The polygon and rooms were checked when they were indexed, and may be large and shared by many cameras.
        // Attractors are checked below.
        const std::string_view key = field.key;
        if (key == "bounds.polygon" || key == "bounds.rooms" || key == "attractors") continue;
        values.clear();
        field.read(rig, 0, values);
        if (auto error = detail::check(field, values)) return error;
    }
    for (std::size_t item = 0; item < rig.attractors.size(); ++item)
        if (auto error = detail::check_attractor(rig, item)) return error;
    return {};
}

std::optional<Error> check_smoothing(const Smoothing& smoothing) {
    if (smoothing.tween && smoothing.half_life != Vec2{})
        return fault("smoothing.tween", " and smoothing.half_life exclude each other; keep one of them");
    if (smoothing.kind == Smoothing::Kind::stepped && !smoothing.tween)
        return fault("smoothing.kind", " \"stepped\" needs smoothing.tween, such as 0.005, and no half_life");
    return {};
}

std::optional<Error> check_bounds(const Bounds& bounds, const World& world) {
    const char* key = nullptr;
    for (const auto& [shape, given] : {std::pair{"bounds.rect", bounds.rect.has_value()},
                                       {"bounds.polygon", !bounds.polygon.empty()},
                                       {"bounds.rooms", !bounds.rooms.empty()},
                                       {"bounds.grid", bounds.grid.has_value()}}) {
        if (given && key) return fault(shape, std::string(" and ") + key + " exclude each other; keep one of them");
        if (given) key = shape;
    }
    if (!key || bounds.rect) return {};
    if (world.wrap != Vec2{})
        return fault("world.wrap", std::string(" and ") + key + " exclude each other; bounds.rect can go with wrap");
    const std::string_view problem = bounds.rooms.empty() ? bounds.polygon.problem() : bounds.rooms.problem();
    if (!problem.empty()) return fault(key, ": " + std::string(problem));
    return {};
}

} // namespace

std::optional<Error> detail::check_attractor(const Rig& rig, std::size_t item) {
    std::optional<Error> error;
    for (const Field& field : attractor_fields())
        if (!error) error = check(field, field.get(rig, item));
    const Attractor& attractor = rig.attractors[item];
    if (!error && attractor.inner > attractor.outer)
        error = fault("attractors.inner", " must be at most attractors.outer, " + number_text(attractor.outer) +
                                              ", not " + number_text(attractor.inner));
    if (error) error->message += " (attractor " + std::to_string(item + 1) + ")";
    return error;
}

std::optional<Error> validate(const Rig& rig) {
    if (rig.view.size == Vec2{})
        return fault("view.size", " must be set to a width and height above 0, such as [640, 480]");
    if (auto error = check_each_field(rig)) return error;
    if (auto error = check_smoothing(rig.smoothing)) return error;
    if (rig.rail.points.size() == 1) return fault("rail.points", " must have two points or more, or none");
    return check_bounds(rig.bounds, rig.world);
}

} // namespace leash
