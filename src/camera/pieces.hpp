#pragma once

#include "camera/stages.hpp"

// Runs a curved step as short pieces. A piece in which something switches (the room, the facing, a limit taking hold or
// letting go) is halved until the moment is known.

namespace leash::detail {

inline constexpr double curve_piece = 1.0 / 240;
/// A step of many seconds takes longer pieces, since the smoothers are exact for any length.
inline constexpr double most_pieces = 2048;
/// Of a short piece these leave 2 microseconds, for a switch that makes the goal jump, and 60, for one that bends a
/// path.
inline constexpr int jump_halvings = 11;
inline constexpr int limit_halvings = 6;
inline constexpr int most_halvings = 512;

inline void pass_time(CameraState& state, double seconds) {
    if (state.slide.count == 0) return;
    age_slides(state.slide, seconds);
    state.bounds.changing -= seconds;
}

inline void measure_velocity(TargetState& target, const Box& to, double seconds) {
    const double per_second = 1 / std::max(seconds, instant);
    target.velocity = (to.middle() - target.box.middle()) * per_second;
    target.spreading = (to.size() - target.box.size()) * (0.5 * per_second);
}

std::uint32_t due_room(const auto& stages) {
    const BoundsState& bounds = stages.state.bounds;
    return stages.following() ? room_for(stages.rig.bounds, bounds, stages.target()) : bounds.room;
}

void change_room(auto& stages, std::uint32_t room) {
    if (room == stages.state.bounds.room) return;
    BoundsState bounds = stages.state.bounds;
    bounds.room = room;
    bounds.changing = stages.rig.bounds.transition;
    stages.slide_into(bounds, bounds.changing);
}

/// All that running a piece changes.
struct Undo {
    Chain chain;
    LensState lens;
    LeadState lead;
    RailState rail;
    std::optional<PolygonState> polygon;
    Vec2 glide;
    Box box;

    Undo(const CameraState& state, const Walls& walls)
        : chain(state.chain), lens(state.lens), lead(state.lead), rail(state.rail), glide(state.pan.glide),
          box(state.target.box) {
        if (walls.polygon) polygon = state.bounds.polygon;
    }

    void apply(CameraState& state) const {
        state.chain = chain;
        state.lens = lens;
        state.lead = lead;
        state.rail = rail;
        if (polygon) state.bounds.polygon = *polygon;
        state.pan.glide = glide;
        state.target.box = box;
    }
};

/// Runs a curved step.
template <class AnyAxes>
struct Pieces {
    Stages<AnyAxes> stages;
    const Sweep& sweep;
    CameraState& state = stages.state;
    /// The box around the targets does not go straight, since another member comes to the fore.
    bool box_bends = bends(0, 1);
    int halvings_left = most_halvings;

    LEASH_NOT_INLINED void run(double dt, double longest) {
        const Plan& plan = stages.plan;
        // The allowance keeps a dt that is a hair too long from taking one more piece.
        const int count = static_cast<int>(clamp(std::ceil(dt / longest - 0.25), 1, most_pieces));
        const double each = 1.0 / count;
        const Piece piece(plan, dt * each);
        measure_velocity(state.target, box_at(1), dt);
        take_speed();

        // A limit most often lets go as a step begins, when the target changes speed. A sliver finds that out at once.
        const double sliver = state.chain.contacts != 0 ? each / (1 << limit_halvings) : 0;
        if (sliver > 0) {
            run_piece(Piece(plan, dt * sliver), 0, sliver, limit_halvings);
            run_piece(Piece(plan, dt * (each - sliver)), sliver, each, 0);
        }
        for (int done = sliver > 0 ? 1 : 0; done < count; ++done)
            run_piece(piece, done * each, done + 1 < count ? (done + 1) * each : 1, 0);
        stages.write_pose();
    }

    /// From one share of the step to another.
    void run_piece(const Piece& piece, double from, double to, int depth) {
        const double tick = stages.walls.polygon ? until_polygon_tick(state.bounds.polygon, piece.seconds) : infinity;
        if (tick < piece.seconds) {
            const double at = mix(from, to, tick / piece.seconds);
            run_piece(Piece(stages.plan, tick), from, at, depth);
            return run_piece(Piece(stages.plan, piece.seconds - tick), at, to, depth);
        }
        const Undo undo(state, stages.walls);
        const Box box = box_at(to);
        if (box_bends) {
            measure_velocity(state.target, box, piece.seconds);
            take_speed();
        }
        state.target.box = box;
        stages.seen = to == 1 || !stages.rig.bounds.rooms.empty();
        stages.run(piece);
        const bool turned =
            face(stages.rig.look_ahead, state.lead, stages.optics.to_px(state.target.velocity) * piece.seconds);
        const std::uint32_t room = due_room(stages);

        const bool limits_switched = state.chain.contacts != undo.chain.contacts || (box_bends && bends(from, to));
        const int deepest = turned || room != state.bounds.room ? jump_halvings : limits_switched ? limit_halvings : 0;
        if (depth < deepest && halvings_left > 0) {
            --halvings_left;
            undo.apply(state);
            stages.measure_lens();
            const Piece half(stages.plan, piece.seconds / 2);
            run_piece(half, from, (from + to) / 2, depth + 1);
            run_piece(half, (from + to) / 2, to, depth + 1);
            return;
        }
        pass_time(state, piece.seconds);
        if (turned) stages.settle();
        change_room(stages, room);
    }

    [[nodiscard]] Box box_at(double share) const { return stages.following() ? sweep.at(share) : state.target.box; }

    [[nodiscard]] bool bends(double from, double to) const {
        if (sweep.tracks.size() < 2) return false;
        const Vec2 bulge = mix(sweep.at(from).size(), sweep.at(to).size(), 0.5) - sweep.at((from + to) / 2).size();
        return (bulge.x + bulge.y) * stages.optics.zoom > 0.01;
    }

    /// A lead that does not ease jumps with the target's speed.
    void take_speed() {
        const Plan& plan = stages.plan;
        if (plan.leads && std::max(plan.lead_rate.x, plan.lead_rate.y) == infinity) stages.settle();
    }
};

} // namespace leash::detail
