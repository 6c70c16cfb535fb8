#include "present/shake.hpp"

#include "geometry/easing.hpp"
#include "geometry/plane.hpp"

#include <bit>

namespace leash::detail {
namespace {

/// Smooth noise from -1 to 1: it eases between random heights at whole times. None is near 0, so that even a short
/// shake is felt.
double noise(std::uint32_t seed, std::uint64_t channel, double time) {
    const auto height = [&](double whole) {
        const std::uint64_t bits = scramble(scramble(seed + (channel << 32)) ^ std::bit_cast<std::uint64_t>(whole));
        const double size = 0.3 + 0.7 * static_cast<double>(bits >> 11) * 0x1p-53;
        return bits & 1 ? size : -size;
    };
    const double whole = std::floor(time);
    return mix(height(whole), height(whole + 1), smoothstep(time - whole));
}

/// Rolls the view by as much as there is space for. A roll of r takes its corners out by at most r times its half size.
void roll_view(double roll, Box& moves, View& view) {
    const Vec2 growth = extent(view.axes(), Vec2{view.size.y, view.size.x} * (0.5 / view.zoom));
    const double most = smaller(over(moves.size() * 0.5, growth));
    roll = clamp(roll, -most, most);
    moves = middles_inside(moves, growth * std::abs(roll));
    view.angle += roll;
    view.cache = {view.angle, view.y_up, Axes::at(view.angle, view.y_up)};
}

/// Zooms in by just enough for the offset, if the view has space to move on neither axis.
void make_space(Vec2 offset, Vec2 reach, Box& moves, View& view) {
    const Vec2 felt = min(max(abs(moves.least()), abs(moves.most())), reach);
    const double shortage = 1 - larger(felt) / larger(reach);
    if (shortage <= 0) return;
    // Zooming in frees a share of any upright box that is inside the view.
    const Vec2 half = view.size * (0.5 / view.zoom);
    const Vec2 around = extent(view.axes(), half);
    const Vec2 inside = around * smaller(over(half, extent(view.axes(), around)));
    const double freed = clamp(larger(over(abs(offset) * shortage - moves.size() * 0.5, inside)), 0, 0.5);
    moves = moves.grown(inside * freed);
    view.zoom /= 1 - freed;
}

} // namespace

void fade_shake(const Shake& settings, ShakeState& state, double seconds) {
    ShakeState::Moment& now = state.now;
    now.trauma -= seconds / settings.duration;
    if (now.trauma < 1e-9) now.trauma = 0;

    const double rate = spring_rate(settings.kick_half_life);
    const Decay decay(rate, seconds);
    spring(now.kick.x, state.kick_velocity.x, 0, 0, rate, decay);
    spring(now.kick.y, state.kick_velocity.y, 0, 0, rate, decay);
    if (length(now.kick) + length(state.kick_velocity) / rate < 1e-3) now.kick = state.kick_velocity = {};
}

Jolt jolt_at(const Rig& rig, const ShakeState& state, double alpha) {
    if (!shaking(state.before) && !shaking(state.now)) return {};
    const Shake& settings = rig.shake;
    const double trauma = mix(state.before.trauma, state.now.trauma, alpha);
    const double strength = trauma * trauma * settings.motion_scale;
    const Vec2 kick = mix(state.before.kick, state.now.kick, alpha) * settings.motion_scale;
    // One cycle takes two noise values. The channels are out of phase, so that they never all pause at once.
    const double time = mix(state.before.clock, state.now.clock, alpha) * settings.frequency * 2;
    const Vec2 wobble{noise(settings.seed, 1, time), noise(settings.seed, 2, time + 1.0 / 3)};
    const double roll =
        settings.max_angle == 0 ? 0 : settings.max_angle * strength * noise(settings.seed, 3, time + 2.0 / 3);
    const Vec2 reach = settings.max_offset * strength;
    return {times(reach, wobble) + kick, roll, reach + abs(kick), rig.bounds.shake_margin};
}

void shake_view(const Jolt& jolt, Box& moves, View& view) {
    moves = moves.grown(jolt.margin / view.zoom);
    const Vec2 offset = view.axes().to_world(jolt.offset / view.zoom);
    const Vec2 reach = extent(view.axes(), jolt.reach / view.zoom);
    if (jolt.roll != 0) roll_view(jolt.roll, moves, view);
    if (jolt.margin == 0 && reach != Vec2{}) make_space(offset, reach, moves, view);

    // What would pass a wall bounces back from it.
    const Vec2 wished = clamp(Vec2{}, moves) + offset;
    const Vec2 moved = clamp(clamp(wished, moves) * 2 - wished, moves);
    view.centre += moved;
    moves = moves.moved(-moved);
}

} // namespace leash::detail
