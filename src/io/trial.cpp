#include "io/trial.hpp"

#include <leash/fields.hpp>

#include "geometry/room_index.hpp"
#include "region/coverage.hpp"
#include "view/convex.hpp"

namespace leash::io {
namespace {

/// In view widths per second: a brisk run.
constexpr double walking_speed = 0.6;
constexpr double trial_step = 1.0 / 60;
/// The most seconds to wait for a slide to end.
constexpr double longest_wait = 3;

Rooms level_of(const Rig& rig) {
    const Bounds& bounds = rig.bounds;
    if (!bounds.polygon.empty()) return {Room(bounds.polygon)};
    if (!bounds.rect) return bounds.rooms;
    return {Room(detail::common(detail::opened(*bounds.rect, rig.world.wrap), Box::around({}, Pair(max_coordinate))))};
}

double distance_to(const Rooms& level, Vec2 point) {
    return detail::length(detail::nearest_in(level.all()[level.nearest(point)], point) - point);
}

} // namespace

Trial::Trial(const RigFile& tried, Vec2 view_size) : file(tried), size(view_size), level(level_of(tried.rig)) {
    if (auto ids = file.add_to(scene_, target_)) ids_ = std::move(*ids);
    scene_.resize(size);
    // The first update goes to `follow.start`, so get that out of the way.
    scene_.update(0);
}

std::optional<View> Trial::land(Vec2 point) {
    scene_.move(target_, point);
    scene_.cut();
    scene_.update(0);
    const Camera* live = scene_.camera(scene_.live());
    if (!live) return {};
    const Rig& rig = live->rig();
    const Bounds& own = file.rig.bounds;
    const bool follows =
        !rig.follow.look_at && rig.rail.points.empty() && (!rig.follow.start || rig.scroll.lock == Scroll::Lock::none);
    const bool in_level = rig.bounds.rooms.index() == own.rooms.index() &&
                          rig.bounds.polygon.index() == own.polygon.index() && rig.bounds.rect == own.rect &&
                          rig.bounds.grid == own.grid;
    return follows && in_level ? std::optional(scene_.steady_view()) : std::nullopt;
}

double Trial::walk(std::span<const Vec2> points) {
    double worst = 0;
    const std::optional<View> start = land(points.front());
    if (!start) return worst;
    const double stride = walking_speed * size.x / start->zoom * trial_step;
    const auto step = [&](Vec2 to) {
        scene_.move(target_, to);
        scene_.update(trial_step);
        worst = std::max(worst, overrun(scene_.steady_view()));
    };
    for (std::size_t i = 1; i < points.size(); ++i) {
        const int steps = static_cast<int>(detail::clamp(detail::length(points[i] - points[i - 1]) / stride, 1, 1000));
        for (int done = 1; done <= steps; ++done) step(detail::mix(points[i - 1], points[i], 1.0 * done / steps));
    }
    const double wait = std::min(file.rig.bounds.transition, longest_wait);
    for (int left = static_cast<int>(wait / trial_step); left > 0; --left) step(points.back());
    return worst;
}

double Trial::overrun(const View& view) const {
    double found = 0;
    if (level.empty() || share_outside(file.rig.bounds, view) < 1e-6) return found;
    // The farthest point outside is at a corner of the view or along an edge, so sample those.
    constexpr int parts = 4;
    for (int i = 0; i < parts; ++i) {
        const double share = 1.0 * i / parts;
        for (const Vec2 at : {Vec2{share, 0}, Vec2{1, share}, Vec2{1 - share, 1}, Vec2{0, 1 - share}}) {
            const Vec2 point = view.to_world(detail::times(at, view.size) + view.subpixel());
            const double px = std::min(distance_to(level, point) * view.zoom, detail::length(view.size));
            if (px > 0.01) found = std::max(found, px);
        }
    }
    return found;
}

std::string Trial::name_of(const Room& room) const {
    if (file.rig.bounds.rooms.empty()) return room.polygon.empty() ? "bounds.rect" : "bounds.polygon";
    // Tiled's short ids tell apart rooms with the same name. LDtk's long ids would clutter the message.
    const std::string id =
        room.id.empty() || (room.id.size() > 20 && !room.name.empty()) ? "" : " (id " + in_quotes(room.id) + ')';
    return "room " + (room.name.empty() ? std::to_string(&room - level.all().data() + 1) : in_quotes(room.name)) + id;
}

std::string px_text(double px) { return number_text(std::ceil(px - 0.01) + 0.0) + " px"; }

double share_outside(const Bounds& level, const View& view) {
    const detail::ViewShape shape{view.axes(), view.size / (2 * view.zoom)};
    const Vec2 middle = view.to_world(view.size / 2 + view.subpixel());
    if (detail::has_corners(level)) return detail::share_outside(level, shape, middle);
    if (!level.rect) return 0;
    const Box rect = detail::opened(*level.rect, view.wrap).moved(-middle);
    const Vec2 across = shape.axes.to_screen({1, 0});
    const Vec2 down = shape.axes.to_screen({0, 1});
    const detail::Convex inside = detail::Convex(Box::around({}, shape.half))
                                      .cut(across, rect.right)
                                      .cut(-across, -rect.left)
                                      .cut(down, rect.bottom)
                                      .cut(-down, -rect.top);
    const std::span<const Vec2> corners = inside.corners();
    double twice_area = 0;
    for (std::size_t i = 0; i < corners.size(); ++i)
        twice_area += detail::cross(corners[i], corners[(i + 1) % corners.size()]);
    return std::max(1 - twice_area / (8 * shape.half.x * shape.half.y), 0.0);
}

std::vector<Finding> audit(const RigFile& file, std::span<const Vec2> view_sizes) {
    std::vector<Finding> findings = file.findings;
    std::vector<Vec2> sizes{file.rig.view.size};
    for (const Vec2 size : view_sizes) {
        if (detail::usable(size) && detail::smaller(size) > 0 && !std::ranges::contains(sizes, size))
            sizes.push_back(size);
    }
    for (const Vec2& size : sizes) {
        Trial trial(file, size);
        if (&size == sizes.data()) {
            audit_settings(trial, findings);
            audit_zones(trial, findings);
            audit_gaps(trial, findings);
        }
        audit_rooms(trial, findings);
    }
    std::ranges::stable_sort(findings, {}, &Finding::note);
    return findings;
}

} // namespace leash::io
