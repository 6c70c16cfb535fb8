#pragma once

#include "camera/advance.hpp"
#include "camera/attractors.hpp"
#include "camera/bounds.hpp"
#include "camera/group_fit.hpp"
#include "camera/inlining.hpp"
#include "camera/lead.hpp"
#include "camera/max_lag.hpp"
#include "camera/pan.hpp"
#include "camera/polygon_bounds.hpp"
#include "camera/rail.hpp"
#include "camera/scroll.hpp"
#include "camera/slack.hpp"
#include "camera/slide.hpp"

// Hands each feature its own settings and state. `Stages::run` is the order.

namespace leash::detail {

/// A stretch of time through which everything is taken to move in a straight line, and what it does to each easing.
struct Piece {
    double seconds = 0;
    Decays smoothing;
    Decays lead;
    Decays recentre;
    Decay lens;
    Decay rail;

    Piece(const Plan& plan, double length)
        : seconds(length), smoothing(plan.smoothing_rate, length), lead(plan.lead_rate, length),
          recentre(plan.recentre_rate, length), lens(plan.lens_rate, length), rail(plan.rail_rate, length) {}
};

/// A piece in which the features that bend a path are known to be at rest. They are compiled out of it.
struct StraightPiece {
    double seconds = 0;
    Decays smoothing;
};

template <class AnyAxes>
struct Stages {
    const Rig& rig;
    const Plan& plan;
    CameraState& state;
    /// Those that may reach the target.
    std::span<const Attractor> attractors = rig.attractors;
    Walls walls = walls_in_force(rig.bounds, state.bounds, plan.rect);
    Optics<AnyAxes> optics{state.lens.axes, state.lens.zoom.value};
    /// Half the upright box around the view, and where the view's middle may be for that to be inside `walls.rect`.
    Vec2 half = optics.half_extent(rig.view.size);
    Box middles = middles_inside(walls.rect, half);
    /// `chain.shown` is needed after this piece.
    bool seen = true;

    /// One piece, at whose end the targets are in `state.target.box`.
    LEASH_INLINE_CALLS LEASH_NOT_INLINED void run(const Piece& piece) {
        const Vec2 half_before = half;
        const Vec2 focus_before = state.chain.focus;
        const Pull pull = following() ? Pull(attractors, target(), rig.world.wrap) : Pull();

        const double widening = move_lens(piece, pull);
        move_freely(piece.seconds);
        if (following()) find_focus(piece, pull);
        chase_focus(piece, focus_before, half == half_before && follows_only());
        limit(widening);
        if (state.bounds.polygon.leapt) take_leap(widening);
        show(piece.seconds);
    }

    void run(const StraightPiece& piece) {
        const Vec2 focus_before = state.chain.focus;
        if (following()) state.chain.focus = led_target();
        chase_focus(piece, focus_before, true);
        state.chain.contacts = 0;
        state.chain.shown = clamp(state.chain.position, middles);
    }

    /// Takes up whatever jumped, so that the next piece does not take it for motion.
    void settle() { run(Piece(plan, 0)); }

    /// Puts the camera on its target, at rest.
    void land() {
        state.target.velocity = state.target.spreading = {};
        state.lead = {.lead = state.lead.asked, .asked = state.lead.asked, .facing = {}, .slip = {}};
        state.pan.glide = {};
        state.lens.anchor = {};
        state.rail = {};
        state.chain = {};
        const bool first = state.landing == CameraState::Landing::first;
        if (first) state.bounds.room = 0;
        enter(room_for(rig.bounds, state.bounds, target()));

        Piece piece(plan, 0);
        piece.lens = {infinity, 0};
        const Pull pull(attractors, target(), rig.world.wrap);
        move_lens(piece, pull);
        find_focus(piece, pull);
        const Vec2 start = rig.follow.start.value_or(state.chain.focus);
        state.chain.goal = first ? start : cut_goal(rig.scroll, optics.axes, state.chain.focus, start);
        confine_goal(0);
        state.chain.position = state.chain.aim;
    }

    /// Takes a room with no slide.
    void enter(std::uint32_t room) {
        state.bounds.room = room;
        state.bounds.changing = 0;
        state.bounds.polygon = {};
        state.slide.count = 0;
        measure();
    }

    /// Takes other bounds, and slides from the view as it was.
    void slide_into(const BoundsState& bounds, double seconds) {
        const auto log_zoom = [&] { return state.lens.zoom.log + state.lens.opening.log; };
        const Slide from{state.chain.shown, log_zoom()};
        const Box old_middles = shown_middles();
        const Polygon* old_polygon = walls.polygon;
        state.bounds = bounds;
        measure();
        if (walls.polygon != old_polygon) state.bounds.polygon = {};
        settle();
        start_slide(state.slide, {from.offset - state.chain.shown, from.log_zoom - log_zoom(), 0, seconds},
                    old_middles);
    }

    void show(double seconds) {
        Chain& chain = state.chain;
        chain.shown = walls.polygon
                          ? polygon_position(*walls.polygon, state.bounds.polygon, for_polygon(seconds), chain.position)
                          : clamp(chain.position, shown_middles());
    }

    void write_pose() {
        const LensState& lens = state.lens;
        Pose& pose = state.pose;
        pose = {state.chain.shown,       lens.zoom.value * lens.opening.value, lens.angle, lens.axes, walls.rect,
                state.target.box.least()};
        if (state.slide.count > 0) slide_pose(state.slide, shown_middles(), half / lens.opening.value, pose);
    }

    /// Brings the members up to date with the state.
    void measure() {
        walls = walls_in_force(rig.bounds, state.bounds, plan.rect);
        measure_lens();
    }

    [[nodiscard]] bool following() const { return state.target.count > 0; }
    [[nodiscard]] Vec2 target() const { return state.target.box.middle(); }
    [[nodiscard]] bool panning() const { return gliding(state.pan) || state.pan.edge != Vec2{}; }

    void measure_lens() {
        optics = {state.lens.axes, state.lens.zoom.value};
        half = optics.half_extent(rig.view.size);
        middles = middles_inside(walls.rect, half);
    }

    [[nodiscard]] Box shown_middles() const {
        return state.lens.opening.log == 0 ? middles : middles_inside(walls.rect, half / state.lens.opening.value);
    }

    /// Nothing but the focus moves the goal.
    [[nodiscard]] bool follows_only() const {
        return plan.recentre_rate == Vec2{} && rig.scroll.speed == Vec2{} && !walls.polygon && !panning();
    }

    [[nodiscard]] GroupFit<AnyAxes> group_fit() const {
        if (!walls.polygon) return {rig.group, rig.view, optics.axes, walls.rect, 0};
        return {rig.group, rig.view, optics.axes, walls.polygon->box(), portable_exp(state.bounds.polygon.least_log)};
    }

    [[nodiscard]] PolygonPiece for_polygon(double seconds) const {
        const Vec2 shown_half = rig.view.size * (0.5 * optics.scale / state.lens.opening.value);
        return {following() ? target() : state.chain.goal,
                {state.lens.axes, shown_half},
                state.chain.goal,
                state.chain.aim,
                seconds,
                rig.bounds.transition,
                seen};
    }

    /// Returns how fast the world units in a px grew.
    double move_lens(const Piece& piece, const Pull& pull) {
        LensState& lens = state.lens;
        const double scale_before = optics.scale;
        ease_angle(lens, rig.view.y_up, piece.lens);
        optics.axes = lens.axes;
        if (!rig.group.zoom_range) {
            ease_zoom(lens, pull.on_zoom(lens.asked_zoom), piece.lens);
        } else if (following()) {
            if (walls.polygon) {
                PolygonPiece unzoomed = for_polygon(piece.seconds);
                unzoomed.view.half = rig.view.size * 0.5;
                limit_zoom(*walls.polygon, state.bounds.polygon, unzoomed, *rig.group.zoom_range);
            }
            const auto fit = group_fit();
            ease_zoom(lens, pull.on_zoom(fit.wanted(state.target.box)), piece.lens);
            fit.raise(lens.zoom);
        }
        measure_lens();
        if (lens.anchor != Vec2{}) {
            shove(state.chain, optics.axes.to_world(lens.anchor * (scale_before - optics.scale)));
            if (!easing(lens)) lens.anchor = {};
        }
        return piece.seconds > instant ? (optics.scale - scale_before) / piece.seconds : 0;
    }

    void move_freely(double seconds) {
        if (gliding(state.pan)) shove(state.chain, optics.to_world(glide(state.pan, plan.glide_rate, seconds)));
        state.chain.goal += optics.to_world((rig.scroll.speed + state.pan.edge) * seconds);
    }

    [[nodiscard]] Vec2 led_target() const { return target() + optics.to_world(rig.follow.offset + state.lead.lead); }

    [[nodiscard]] Sides slack() const {
        return rig.follow.platform_snap && state.target.grounded ? on_platform(plan.slack) : plan.slack;
    }

    void find_focus(const Piece& piece, const Pull& pull) {
        ease_lead(rig.look_ahead, state.lead, optics.to_px(state.target.velocity), piece.lead);
        Vec2 focus = pull.on_focus(led_target());
        if (!rig.rail.points.empty()) {
            const double sight = std::min(rig.view.size.x, rig.view.size.y) * 0.5 * optics.scale;
            focus = keep_to_rail({rig.rail.points, plan.rail_lengths}, state.rail, focus, sight, plan.rail_rate,
                                 piece.rail);
        }
        if (plan.recentre_rate != Vec2{})
            recentre(slack(), optics.axes, state.chain.focus, focus, piece.recentre, state.chain.goal);
        state.chain.focus = focus;
    }

    /// Slack, confine and smooth. With `dragged`, only the focus moves the aim, so its bends can be found exactly.
    void chase_focus(const auto& piece, Vec2 focus_before, bool dragged) {
        Chain& chain = state.chain;
        const AnyAxes& axes = optics.axes;
        const Vec2 from = axes.to_screen(chain.aim);
        const bool was_free = chain.goal == chain.aim;
        if (following()) drag_goal(slack(), optics, chain.focus, chain.goal);
        confine_goal(piece.seconds);

        const Vec2 to = axes.to_screen(chain.aim);
        Run x{from.x, to.x};
        Run y{from.y, to.y};
        if (dragged && (upright(axes) || (was_free && chain.goal == chain.aim))) {
            const Vec2 moved = axes.to_screen(chain.focus - focus_before);
            const Vec2 blocked = axes.to_screen(chain.goal - chain.aim);
            x.find_bends(moved.x, blocked.x);
            y.find_bends(moved.y, blocked.y);
        }
        Vec2 position = axes.to_screen(chain.position);
        Vec2 velocity = axes.to_screen(chain.velocity);
        const bool springs = rig.smoothing.kind == Smoothing::Kind::spring;
        chase(springs, plan.smoothing_rate.x, piece.smoothing.x, x, position.x, velocity.x);
        chase(springs, plan.smoothing_rate.y, piece.smoothing.y, y, position.y, velocity.y);
        put_back(axes, position, chain.position);
        put_back(axes, velocity, chain.velocity);
    }

    /// A goal that the focus drags cannot get far past a wall. One that moves by itself could, so the wall stops it.
    void confine_goal(double seconds) {
        Chain& chain = state.chain;
        chain.aim = walls.polygon ? polygon_aim(*walls.polygon, state.bounds.polygon, for_polygon(seconds), chain.goal)
                                  : clamp(chain.goal, middles);
        if (!following() || (rig.scroll.speed != Vec2{} && !walls.polygon)) chain.goal = chain.aim;
    }

    /// The aim has leapt round a polygon's corner. The position leaps with it, and a slide hides that.
    LEASH_NOT_INLINED void take_leap(double widening) {
        Chain& chain = state.chain;
        const Vec2 before = chain.position;
        chain.position = state.bounds.polygon.framed + (chain.position - chain.aim);
        chain.aim = state.bounds.polygon.framed;
        if (!following()) chain.goal = chain.aim;
        limit(widening);
        slide_over(state.bounds.polygon, chain.position - before, rig.bounds.transition);
    }

    /// A polygon does not push the position back as a rect does, so the limit gives as far as the polygon moved the
    /// aim.
    [[nodiscard]] Vec2 max_lag() const {
        const Vec2 limit = *rig.follow.max_lag;
        if (!walls.polygon) return limit;
        const Vec2 pushed = abs(optics.to_px(state.chain.aim - state.chain.goal));
        return max(limit, min(abs(optics.to_px(state.chain.aim - target())), limit + pushed));
    }

    /// When wishes conflict the later one wins.
    void limit(double widening) {
        Chain& chain = state.chain;
        const bool fits_group = rig.group.zoom_range && following();
        std::uint32_t contacts = fits_group ? group_fit().shift(state.target, chain) : 0;
        if (rig.follow.max_lag && following())
            contacts |= limit_lag(max_lag(), optics, widening, state.target, chain) << 4;
        // Those two push along the screen's axes, and walls along the world's. Where the axes differ they would walk
        // the camera along a wall, farther the more often they ran. So there the walls only limit what is shown.
        if (upright(optics.axes) || !following()) {
            const Vec2 closing = half * (optics.zoom * widening);
            contacts |= hold(chain.position, chain.velocity, middles, spanning(closing, -closing)) << 8;
        }
        if (fits_group) {
            Vec2 position = clamp(chain.position, middles);
            const std::uint32_t opened = group_fit().open(state.lens, state.target.box, position);
            // The wider view may meet walls that the lens's does not.
            Vec2 unused;
            if (opened != 0) contacts |= opened << 12 | hold(position, unused, shown_middles(), {}) << 16;
        }
        chain.contacts = contacts;
    }
};

} // namespace leash::detail
