#include "camera/present.hpp"

#include "camera/optics.hpp"
#include "camera/polygon_bounds.hpp"
#include "camera/wrap.hpp"
#include "geometry/portable_math.hpp"

namespace leash::detail {
namespace {

PlacedView placed(const Screen& screen, const Pose& pose) {
    return {pose.centre, {pose.axes, screen.size * 0.5 / pose.zoom}};
}

Space space_around(const Exposure& exposure, const Pose& pose) {
    if (!exposure.polygon) return {pose.centre, {}, pose.fence.moved(-pose.centre)};
    const Jolt& jolt = exposure.jolt;
    const Vec2 half = exposure.screen.size * 0.5;
    const double px = std::max(jolt.reach.x, jolt.reach.y) + std::min(std::abs(jolt.roll), 1.0) * length(half) + 2;
    return {pose.centre, pose.axes,
            polygon_clearance(*exposure.polygon, placed(exposure.screen, pose), px / pose.zoom)};
}

Pose pose_between(const Exposure& exposure, double alpha) {
    const Screen& screen = exposure.screen;
    const Pose& from = exposure.film.before.pose;
    const Pose& to = exposure.film.after.pose;
    Pose pose = mix(screen, from, to, to.angle + laps(to.angle, from.angle, 2 * pi) - from.angle, alpha);
    if (exposure.polygon)
        pose.centre =
            polygon_between(*exposure.polygon, placed(screen, from), placed(screen, pose), placed(screen, to));
    return pose;
}

Vec2 latest_corner(const Exposure& exposure) {
    Film::Frame frame{exposure.pose, {}, {}};
    snap_frame(exposure.screen.size, &exposure.film.after, frame);
    return {frame.x.whole, frame.y.whole};
}

} // namespace

Pose mix(const Screen& screen, const Pose& from, const Pose& to, double turn, double share) {
    Pose pose = from;
    if (to.zoom != from.zoom) pose.zoom *= portable_exp(portable_log(to.zoom / from.zoom) * share);
    if (turn != 0) {
        pose.angle += turn * share;
        pose.axes = Axes::at(pose.angle, screen.y_up);
    }
    pose.fence = mix(from.fence, to.fence, share);
    pose.target = mix(from.target, to.target, share);
    const Vec2 half = Optics<Axes>{pose.axes, pose.zoom}.half_extent(screen.size);
    pose.centre = clamp(mix(from.centre, to.centre, share), middles_inside(pose.fence, half));
    return pose;
}

View present(const Exposure& exposure, double alpha) {
    const Screen& screen = exposure.screen;
    const Pose pose = alpha == 1 ? exposure.pose : pose_between(exposure, alpha);
    View view = steady_view(screen, exposure.wrap, pose);
    if (!exposure.jolt.any() && !screen.snap) return view;

    Space space = space_around(exposure, pose);
    if (exposure.jolt.any()) shake_view(exposure.jolt, space, view);
    if (screen.snap)
        snap_view(pose, alpha == 1 ? latest_corner(exposure) : corner_between(screen.size, exposure.film, pose), space,
                  view);
    return view;
}

} // namespace leash::detail
