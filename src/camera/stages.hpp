#pragma once

#include "camera/advance.hpp"
#include "camera/attractors.hpp"
#include "camera/bounds.hpp"
#include "camera/group_fit.hpp"
#include "camera/lead.hpp"
#include "camera/max_lag.hpp"
#include "camera/pan.hpp"
#include "camera/polygon_bounds.hpp"
#include "camera/rail.hpp"
#include "camera/slack.hpp"
#include "camera/slide.hpp"

// Hands each feature its own settings and state, in order. `run` is the order.

namespace leash::detail {

/// A stretch of time through which everything is taken to move in a straight line, and what it does to each easing.
struct Piece {
    double seconds;
    Decays smoothing;
    Decays lead;
    Decays recentre;
    Decay lens;
    Decay glide;
    Decay rail;

    /// Only a `curved` step has anything but the smoother to ease.
    Piece(const Plan& plan, double length, bool curved) : seconds(length), smoothing(plan.smoothing_rate, length) {
        if (!curved) return;
        lead = {plan.lead_rate, length};
        recentre = {plan.recentre_rate, length};
        lens = {plan.lens_rate, length};
        glide = {plan.glide_rate, length};
        rail = {plan.rail_rate, length};
    }
};

struct Stages {
    const Rig& rig;
    const Plan& plan;
    CameraState& state;
    /// Those that may reach the target.
    std::span<const Attractor> attractors = rig.attractors;
    Walls walls = walls_in_force(rig.bounds, state.bounds, plan.rect);
    Optics optics{state.lens.axes, 1 / state.lens.zoom.value};
    /// Half the upright box around the view, and where the view's middle may be for that to be inside `walls.rect`.
    Vec2 half = optics.half_extent(rig.view.size);
    Box middles = middles_inside(walls.rect, half);

    /// One piece, at whose end the targets are in `state.target.box`. With `Curved` false, the features that bend a
    /// path are known to be at rest, and are compiled out.
    template <bool Curved>
    void run(const Piece& piece) {
        Chain& chain = state.chain;
        const Vec2 half_before = half;
        const Pull pull(Curved && following() ? attractors : attractors.first(0), target(), rig.world.wrap);
        if constexpr (Curved) move_lens(piece, pull);
        if constexpr (Curved) move_freely(piece);
        const Chain before = chain;
        if (following()) {
            chain.focus = focus<Curved>(piece, pull);
            drag<Curved>(piece, before.focus);
        }
        const Vec2 blocked = confine_goal(piece);
        smooth(piece, before, blocked, !Curved || (half == half_before && follows_only()));
        limit<Curved>(piece, half_before);
    }

    /// When wishes conflict the last one here wins.
    template <bool Curved>
    void limit(const Piece& piece, Vec2 half_before) {
        Chain& chain = state.chain;
        if constexpr (Curved) {
            if (fits_group()) keep_group_in_view();
            if (following() && rig.follow.max_lag) limit_lag(*rig.follow.max_lag, optics, state.target, chain);
        }
        if (feeds_back()) {
            const Vec2 closing = Curved && piece.seconds > instant ? (half - half_before) / piece.seconds : Vec2{};
            hold(chain.position, chain.velocity, middles, spanning(closing, -closing));
        }
        show(piece.seconds);
    }

    void show(double seconds) {
        Chain& chain = state.chain;
        chain.shown = walls.polygon
                          ? polygon_position(*walls.polygon, state.bounds.polygon, for_polygon(seconds), chain.position)
                          : clamp(chain.position, middles);
    }

    /// Puts the camera on its target, at rest.
    void land() {
        state.target.velocity = {};
        state.lead = {.lead = state.lead.asked, .asked = state.lead.asked, .facing = {}, .slip = {}};
        state.pan.glide = {};
        state.lens.anchor = {};
        state.rail = {};
        enter(room_for(rig.bounds, state.bounds, target()));

        Piece piece(plan, 0, true);
        piece.lens = {infinity, 0};
        const Pull pull(attractors, target(), rig.world.wrap);
        move_lens(piece, pull);
        const Vec2 point = focus<true>(piece, pull);
        const bool first = state.landing == CameraState::Landing::first;
        state.chain = {.focus = point,
                       .goal = first ? rig.follow.start.value_or(point) : point,
                       .aim = {},
                       .position = {},
                       .shown = {},
                       .velocity = {}};
        confine_goal(piece);
        state.chain.position = state.chain.aim;
    }

    /// Takes a room with no slide.
    void enter(std::uint32_t room) {
        state.bounds.room = room;
        state.bounds.changing = 0;
        state.bounds.polygon = {};
        state.slide.count = 0;
        measure_walls();
    }

    /// Takes other bounds, and slides from the view as it was.
    void slide_into(const BoundsState& bounds, double seconds) {
        const Vec2 shown = state.chain.shown;
        const double log_zoom = state.lens.zoom.log;
        const Box old_middles = middles;
        const Polygon* old_polygon = walls.polygon;
        state.bounds = bounds;
        measure_walls();
        if (walls.polygon != old_polygon) state.bounds.polygon = {};
        settle();
        start_slide(state.slide, {shown - state.chain.shown, log_zoom - state.lens.zoom.log, 0, seconds}, old_middles);
    }

    /// Takes up whatever jumped, so that the next piece does not take it for motion.
    void settle();

    void write_pose() {
        const LensState& lens = state.lens;
        state.pose = {state.chain.shown, lens.zoom.value, lens.angle, lens.axes, walls.rect, state.target.box.least()};
        if (state.slide.count == 0) return;
        Pose& pose = state.pose;
        const Slide left = remaining({state.slide.slides, state.slide.count});
        const Box between = hull(state.slide.middles, middles);
        const double zoomed = portable_exp(left.log_zoom);
        pose.centre = clamp(pose.centre + left.offset, between);
        pose.zoom *= zoomed;
        pose.fence = between.grown(half / zoomed);
    }

    [[nodiscard]] bool following() const { return state.target.count > 0; }
    [[nodiscard]] Vec2 target() const { return state.target.box.middle(); }
    [[nodiscard]] bool fits_group() const { return rig.group.zoom_range && following(); }

    /// Slack and `max_lag` push along the screen's axes, and walls along the world's. Where those differ, the two would
    /// walk the camera along a wall, farther the more often they run. So there the walls only limit what is shown.
    [[nodiscard]] bool feeds_back() const { return optics.upright() || !following(); }

    /// Nothing but the focus moves the goal.
    [[nodiscard]] bool follows_only() const {
        return plan.recentre_rate == Vec2{} && rig.scroll.speed == Vec2{} && !walls.polygon && !panning();
    }
    [[nodiscard]] bool panning() const { return gliding(state.pan) || state.pan.edge != Vec2{}; }

    void measure_walls() {
        walls = walls_in_force(rig.bounds, state.bounds, plan.rect);
        middles = middles_inside(walls.rect, half);
    }

    void measure_lens() {
        optics = {state.lens.axes, 1 / state.lens.zoom.value};
        half = optics.half_extent(rig.view.size);
        middles = middles_inside(walls.rect, half);
    }

    [[nodiscard]] GroupFit group_fit() const {
        return {rig.group, rig.view, state.lens.axes, state.target.box,
                walls.polygon ? walls.polygon->box() : walls.rect};
    }

    [[nodiscard]] PolygonPiece for_polygon(double seconds) const {
        return {following() ? target() : state.chain.goal, optics.axes, rig.view.size * (0.5 * optics.scale), seconds,
                rig.bounds.transition};
    }

    void move_lens(const Piece& piece, const Pull& pull) {
        LensState& lens = state.lens;
        const double scale_before = optics.scale;
        ease_angle(lens, rig.view.y_up, piece.lens);
        // A group's zoom stays as it is once the group is gone.
        const Zoom own = fits_group() ? group_fit().wanted() : rig.group.zoom_range ? lens.zoom : lens.asked_zoom;
        ease_zoom(lens, pull.on_zoom(own), piece.lens);
        measure_lens();
        if (lens.anchor == Vec2{}) return;
        shove(state.chain, optics.axes.to_world(lens.anchor * (scale_before - optics.scale)));
        if (!easing(lens)) lens.anchor = {};
    }

    void move_freely(const Piece& piece) {
        if (gliding(state.pan)) shove(state.chain, optics.to_world(glide(state.pan, piece.seconds, piece.glide)));
        state.chain.goal += optics.to_world((rig.scroll.speed + state.pan.edge) * piece.seconds);
    }

    template <bool Curved>
    Vec2 focus(const Piece& piece, const Pull& pull) {
        if constexpr (Curved) ease_lead(rig.look_ahead, state.lead, optics.to_px(state.target.velocity), piece.lead);
        const Vec2 point = pull.on_focus(target() + optics.to_world(rig.follow.offset + state.lead.lead));
        if (!Curved || rig.rail.points.empty()) return point;
        const double sight = std::min(rig.view.size.x, rig.view.size.y) * 0.5 * optics.scale;
        return keep_to_rail({rig.rail.points, plan.rail_lengths}, state.rail, point, sight, plan.rail_rate, piece.rail);
    }

    template <bool Curved>
    void drag(const Piece& piece, Vec2 focus_before) {
        Chain& chain = state.chain;
        const Sides slack = rig.follow.platform_snap && state.target.grounded ? on_platform(plan.slack) : plan.slack;
        if (Curved && plan.recentre_rate != Vec2{})
            recentre(slack, optics.axes, focus_before, chain.focus, piece.recentre, chain.goal);
        drag_goal(slack, optics, chain.focus, chain.goal);
    }

    /// Returns how far the goal had passed the bounds.
    Vec2 confine_goal(const Piece& piece) {
        Chain& chain = state.chain;
        chain.aim = walls.polygon
                        ? polygon_goal(*walls.polygon, state.bounds.polygon, for_polygon(piece.seconds), chain.goal)
                        : clamp(chain.goal, middles);
        const Vec2 blocked = chain.goal - chain.aim;
        if (walls.polygon ? !following() : feeds_back()) chain.goal = chain.aim;
        return blocked;
    }

    /// With `dragged`, the aim moved only as the focus dragged it, so its bends can be found exactly.
    void smooth(const Piece& piece, const Chain& before, Vec2 blocked, bool dragged) {
        Chain& chain = state.chain;
        const Axes& axes = optics.axes;
        const Vec2 from = axes.to_screen(before.aim);
        const Vec2 to = axes.to_screen(chain.aim);
        Run x{from.x, to.x};
        Run y{from.y, to.y};
        if (dragged && (optics.upright() || (blocked == Vec2{} && before.goal == before.aim))) {
            const Vec2 moved = axes.to_screen(chain.focus - before.focus);
            blocked = axes.to_screen(blocked);
            x.find_bends(moved.x, blocked.x);
            y.find_bends(moved.y, blocked.y);
        }
        along(axes, chain.velocity, [&](Vec2& velocity) {
            along(axes, chain.position, [&](Vec2& position) {
                chase(rig.smoothing.kind, plan.smoothing_rate.x, piece.smoothing.x, x, position.x, velocity.x);
                chase(rig.smoothing.kind, plan.smoothing_rate.y, piece.smoothing.y, y, position.y, velocity.y);
            });
        });
    }

    void keep_group_in_view() {
        const GroupFit fit = group_fit();
        if (fit.open(state.lens.zoom, state.chain.position)) measure_lens();
        fit.shift(state.chain.position, state.lens.zoom.value);
    }
};

} // namespace leash::detail
