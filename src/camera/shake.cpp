#include "camera/shake.hpp"

#include "camera/easing.hpp"
#include "camera/hash.hpp"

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

/// As much of the roll as lets the view fit in the space.
double fitting_roll(const Space& space, const View& view, double roll) {
    const Vec2 most = space.box.size() * 0.5;
    const auto fits = [&](double tried) {
        const Vec2 half = space.half_extent(Axes::at(view.angle + tried, view.y_up), view.size * (0.5 / view.zoom));
        return half.x <= most.x && half.y <= most.y;
    };
    if (fits(roll)) return roll;
    double kept = 0;
    for (int halving = 0; halving < 20; ++halving) {
        roll /= 2;
        if (fits(kept + roll)) kept += roll;
    }
    return kept;
}

/// Zooms in by just enough for the offset, if the view has space to move on neither axis.
void make_space(const Space& space, Vec2 offset, Vec2 reach, View& view) {
    const Vec2 half = space.half_extent(view);
    const Box middles = middles_inside(space.box, half);
    const Vec2 felt = min(max(abs(middles.least()), abs(middles.most())), reach);
    const double wished = std::max(reach.x, reach.y);
    const double shortage = 1 - std::max(felt.x, felt.y) / wished;
    if (shortage <= 0) return;
    const Vec2 kept = min(half, space.box.size() * 0.5 - abs(offset) * shortage);
    view.zoom /= std::max(std::min(kept.x / half.x, kept.y / half.y), 0.5);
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

Jolt sample_shake(const Shake& settings, const ShakeState& state, double margin, double alpha) {
    const double trauma = mix(state.before.trauma, state.now.trauma, alpha);
    const double strength = trauma * trauma * settings.motion_scale;
    const Vec2 kick = mix(state.before.kick, state.now.kick, alpha) * settings.motion_scale;
    // A swing there and back takes two heights. The channels are out of phase, so that they never all rest at once.
    const double time = mix(state.before.clock, state.now.clock, alpha) * settings.frequency * 2;
    const Vec2 wobble{noise(settings.seed, 1, time), noise(settings.seed, 2, time + 1.0 / 3)};
    const double roll =
        settings.max_angle == 0 ? 0 : settings.max_angle * strength * noise(settings.seed, 3, time + 2.0 / 3);
    const Vec2 reach = settings.max_offset * strength;
    return {times(reach, wobble) + kick, roll, reach + abs(kick), margin};
}

void shake_view(const Jolt& jolt, Space& space, View& view) {
    // Bounds that are smaller than the view already show that much beyond them.
    space.box = hull(space.box, Box::around({}, space.half_extent(view))).grown(jolt.margin / view.zoom);
    const Vec2 offset = space.axes.to_screen(view.axes().to_world(jolt.offset / view.zoom));
    const Vec2 reach = space.half_extent(view.axes(), jolt.reach / view.zoom);

    if (jolt.roll != 0) {
        view.angle += fitting_roll(space, view, jolt.roll);
        view.cache = {view.angle, view.y_up, Axes::at(view.angle, view.y_up)};
    }
    if (jolt.margin == 0 && reach != Vec2{}) make_space(space, offset, reach, view);

    // What would pass a wall bounces back from it.
    const Box middles = middles_inside(space.box, space.half_extent(view));
    const Vec2 wished = clamp(Vec2{}, middles) + offset;
    view.centre += space.axes.to_world(clamp(clamp(wished, middles) * 2 - wished, middles));
}

} // namespace leash::detail
