#include "present/snap.hpp"

#include "geometry/optics.hpp"

#include <array>

namespace leash::detail {
namespace {

/// How far rounding errors can move a px coordinate of this size.
double noise_at(double px) { return 1e-9 + std::abs(px) * 1e-15; }

Vec2 exact_corner(Vec2 size, const Turn& axes, double zoom, Vec2 centre) {
    return axes.to_screen(centre) * zoom - size * 0.5;
}
Vec2 exact_corner(Vec2 size, const Pose& pose) { return exact_corner(size, pose.axes, pose.zoom, pose.centre); }
Vec2 target_px(const Pose& pose) { return pose.axes.to_screen(pose.target) * pose.zoom; }

/// The frame was snapped at this zoom, angle and view size, so what it remembers still applies.
bool same_grid(Vec2 size, const Film::Frame& frame, const Pose& pose) {
    if (frame.pose.zoom != pose.zoom || frame.pose.angle != pose.angle) return false;
    const Vec2 off = abs(exact_corner(size, frame.pose) - Vec2{frame.x.exact, frame.y.exact});
    return std::max(off.x, off.y) < 0.01;
}

double within_a_pixel(double whole, double exact) {
    if (std::abs(whole - exact) <= 1) return whole;
    const double reach = 1 + noise_at(exact);
    return clamp(whole, std::ceil(exact - reach), std::floor(exact + reach));
}

double gap_of(double exact, double target) { return nearest_whole(target - exact + noise_at(exact)); }

/// Snaps an axis when there is no earlier frame to go by.
SnapAxis start(double exact, double target) {
    const double gap = gap_of(exact, target);
    return {exact, within_a_pixel(nearest_whole(target) - gap, exact), target, gap};
}

/// The preferred whole px for the corner, at some point of the step from `before` to `after`.
double wished(const SnapAxis& before, const SnapAxis& after, double exact, double target) {
    const double moved = after.exact - before.exact;
    const bool riding = std::abs(after.target - before.target - moved) < std::abs(moved) / 2;
    return riding ? nearest_whole(target) - after.gap : nearest_whole(exact);
}

SnapAxis carry_on(const SnapAxis& before, double exact, double target) {
    SnapAxis after{exact, 0, target, gap_of(exact, target)};
    // A lag that settles on a half pixel, as it does in a view of odd size, must not change the gap as it gets there.
    const double lag = target - exact;
    if (std::abs(lag - (before.target - before.exact)) < 1e-3 && std::abs(lag - before.gap) <= 0.5 + noise_at(exact)) {
        after.gap = before.gap;
    }
    const double moved = exact - before.exact;
    const double whole = std::abs(moved) < noise_at(exact) ? before.whole : wished(before, after, exact, target);
    after.whole = within_a_pixel(moved > 0 ? std::max(whole, before.whole) : std::min(whole, before.whole), exact);
    return after;
}

double between(const SnapAxis& before, const SnapAxis& after, double exact, double target) {
    if (exact == before.exact) return before.whole;
    const double whole = within_a_pixel(wished(before, after, exact, target), exact);
    return clamp(whole, std::min(before.whole, after.whole), std::max(before.whole, after.whole));
}

} // namespace

void snap_frame(Vec2 size, const Film::Frame* before, Film::Frame& frame) {
    const Vec2 exact = exact_corner(size, frame.pose);
    const Vec2 target = target_px(frame.pose);
    const bool remembers = before && same_grid(size, *before, frame.pose);
    frame.x = remembers ? carry_on(before->x, exact.x, target.x) : start(exact.x, target.x);
    frame.y = remembers ? carry_on(before->y, exact.y, target.y) : start(exact.y, target.y);
}

Vec2 latest_corner(Vec2 size, const Film& film) {
    const Film::Frame& after = film.after;
    if (exact_corner(size, film.latest) == Vec2{after.x.exact, after.y.exact}) return {after.x.whole, after.y.whole};
    Film::Frame latest{film.latest, {}, {}};
    snap_frame(size, &after, latest);
    return {latest.x.whole, latest.y.whole};
}

Vec2 corner_between(Vec2 size, const Film& film, const Pose& pose) {
    const Vec2 exact = exact_corner(size, pose);
    const Vec2 target = target_px(pose);
    if (!same_grid(size, film.before, pose) || !same_grid(size, film.after, pose)) {
        return {start(exact.x, target.x).whole, start(exact.y, target.y).whole};
    }
    return {between(film.before.x, film.after.x, exact.x, target.x),
            between(film.before.y, film.after.y, exact.y, target.y)};
}

void snap_view(const Pose& steady, Vec2 corner, const Box& moves, View& view) {
    const Turn axes = view.axes();
    const Vec2 exact = exact_corner(view.size, axes, view.zoom, view.centre);
    const Vec2 shaken = exact - exact_corner(view.size, steady);

    // Bounds outrank whole pixels: the wished pixel is tried, then the one on the other side, then no snap at all.
    const auto wished_px = [](double whole, double at, double by) {
        return within_a_pixel(by == 0 ? whole : nearest_whole(whole + by), at);
    };
    const Vec2 first{wished_px(corner.x, exact.x, shaken.x), wished_px(corner.y, exact.y, shaken.y)};
    const auto choice = [](std::size_t place, double whole, double at) {
        return place == 0 ? whole : place == 2 ? at : whole > at ? std::floor(at) : std::ceil(at);
    };

    const double noise = noise_at(std::abs(exact.x) + std::abs(exact.y)) / view.zoom;
    const Box allowed = moves.grown(noise);

    static constexpr std::array<std::array<std::size_t, 2>, 8> order{
        {{0, 0}, {1, 0}, {0, 1}, {1, 1}, {0, 2}, {2, 0}, {1, 2}, {2, 1}}};
    for (const auto& [x, y] : order) {
        const Vec2 tried{choice(x, first.x, exact.x), choice(y, first.y, exact.y)};
        const Vec2 centre = axes.to_world((tried + view.size * 0.5) / view.zoom);
        if (!allowed.contains(centre - view.centre)) continue;
        view.centre = centre;
        view.subpixel_ = exact - tried;
        return;
    }
}

void warp_snap(Film::Frame& frame, Vec2 delta) {
    const Vec2 px = frame.pose.axes.to_screen(delta) * frame.pose.zoom;
    const auto shift = [](SnapAxis& axis, double by) {
        axis = {axis.exact + by, within_a_pixel(axis.whole + nearest_whole(by), axis.exact + by), axis.target + by,
                axis.gap};
    };
    shift(frame.x, px.x);
    shift(frame.y, px.y);
}

} // namespace leash::detail
