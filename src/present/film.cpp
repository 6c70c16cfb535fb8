#include "present/film.hpp"

#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"
#include "region/coverage.hpp"
#include "region/framing.hpp"
#include "region/keeper.hpp"
#include "region/surroundings.hpp"

namespace leash::detail {
namespace {

bool overlaps_wall(const Screen& screen, const Region& region, const Pose& pose) {
    return Surroundings{*region.outline, pose.centre, pose.axes}
        .obstacle({}, shape_of(pose, screen.size).half - Pair(0.02 / pose.zoom))
        .has_value();
}

Pose pose_between(const Exposure& exposure, const Region& region, double alpha) {
    const Film& film = exposure.film;
    Pose from = film.before.pose;
    Pose to = film.after.pose;
    if (film.refenced) from.fence = to.fence = film.latest.fence;
    Pose pose = mix(exposure.screen, from, to, to.angle + laps(to.angle, from.angle, 2 * pi) - from.angle, alpha);
    // A view that turns between two poses swings its corners past the walls. This is corrected in a convex polygon, and
    // is small enough to ignore in a concave one.
    if (!region.outline || !region.outline->convex() || overlaps_wall(exposure.screen, region, from) ||
        overlaps_wall(exposure.screen, region, to))
        return pose;
    pose.centre = place_in_convex(*region.outline, shape_of(pose, exposure.screen.size), pose.centre, {pose.centre})
                      .value_or(pose.centre);
    return pose;
}

/// Pixel art must not zoom to make space for shake. So in a room with no space, shake may show the rooms next door.
void borrow_space(const Exposure& exposure, const Pose& pose, Box& moves) {
    const Vec2 reach = extent(pose.axes, exposure.jolt.reach / pose.zoom);
    if (larger(max(abs(moves.least()), abs(moves.most())) - reach) >= 0) return;
    const Vec2 half = shape_of(pose, exposure.screen.size).half_extent();
    for (const Vec2 way : {Vec2{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
        const Box more = hull(moves, Box::at(times(way, reach), {}));
        const ViewShape swept{{}, half + more.size() * 0.5};
        if (exposure.bounds.grid || share_outside(exposure.bounds, swept, pose.centre + more.middle()) < 1e-9)
            moves = more;
    }
}

} // namespace

Pose mix(const Screen& screen, const Pose& from, const Pose& to, double turn, double share) {
    Pose pose = from;
    if (to.zoom != from.zoom) pose.zoom *= portable_exp(portable_log(to.zoom / from.zoom) * share);
    if (turn != 0) {
        pose.angle += turn * share;
        pose.axes = Axes::at(pose.angle, screen.y_up);
    }
    if (to.fence != from.fence) pose.fence = mix(near_fence(from, screen.size), near_fence(to, screen.size), share);
    pose.entering = mix(from.entering, to.entering, share);
    pose.target = mix(from.target, to.target, share);
    pose.centre = clamp(mix(from.centre, to.centre, share),
                        middles_inside(pose.fence, shape_of(pose, screen.size).half_extent()));
    return pose;
}

void warp(Film& film, Vec2 delta) {
    for (Film::Frame* frame : {&film.before, &film.after}) warp_snap(*frame, delta);
    for (Pose* pose : {&film.before.pose, &film.after.pose, &film.latest}) warp(*pose, delta);
}

View present(const Exposure& exposure, double alpha) {
    const auto& [screen, wrap, film, bounds, jolt] = exposure;
    const Region region(bounds, film.choice);
    const Pose pose = alpha == 1 ? film.latest : pose_between(exposure, region, alpha);
    View view = view_of(screen, wrap, pose);
    if (!jolt.any() && !screen.snap) return view;

    // `moves` is how far shake and snap may move the view. It is 0 on an axis where the view is larger than the fence.
    const ViewShape shape = shape_of(pose, screen.size);
    const Box spare = pose.fence.moved(-pose.centre).grown(-shape.half_extent());
    Box moves = hull(spare, {});
    if (spare.left > spare.right) moves.left = moves.right = 0;
    if (spare.top > spare.bottom) moves.top = moves.bottom = 0;
    bool outside = pose.entering > 0;
    if (region.outline) {
        const double reach = (2 * length(jolt.reach) + std::abs(jolt.roll) * length(screen.size) + 2) / pose.zoom;
        const Surroundings around{*region.outline, pose.centre, pose.axes};
        moves = common(moves, mix(around.clearance(shape.half, reach), Box::around({}, Pair(reach)), pose.entering));
        outside = outside || (screen.snap && overlaps_wall(screen, region, pose));
    }
    if (jolt.any()) {
        if (screen.snap && has_doors(bounds) && !film.choice.arena) borrow_space(exposure, pose, moves);
        shake_view(jolt, moves, view);
    }
    if (!screen.snap) return view;

    // A view that shows past the bounds already may as well be on whole px.
    const auto give = [&](double space) { return outside || space * pose.zoom < -1e-6 ? everywhere.right : 0; };
    snap_view(pose, alpha == 1 ? latest_corner(screen.size, film) : corner_between(screen.size, film, pose),
              moves.grown({give(spare.size().x), give(spare.size().y)}), view);
    return view;
}

} // namespace leash::detail
