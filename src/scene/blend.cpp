#include "scene/blend.hpp"

#include "geometry/easing.hpp"
#include "geometry/plane.hpp"
#include "present/film.hpp"
#include "region/keeper.hpp"
#include "region/route.hpp"
#include "region/slide.hpp"

namespace leash::detail {
namespace {

Pose cover(Pose below, const Pose& above, Blend::Layer& layer, const Screen& screen, Vec2 wrap) {
    const double turn = above.angle - below.angle;
    layer.turn = turn + laps(turn, layer.turn, 2 * pi);
    warp(below, laps(below.centre, above.centre - layer.reach, wrap));
    if (layer.age > 0) layer.reach = above.centre - below.centre;
    const double share = layer.share();
    Pose pose = mix(screen, below, above, layer.turn, share);
    if (layer.route.count == 0) return pose;
    pose.fence = near_fence(pose, screen.size);
    const Vec2 straight = mix(below.centre, above.centre, share);
    const Vec2 detour = along(layer.route, below.centre, above.centre, share) - straight;
    pose.centre += detour;
    pose.fence = pose.fence.moved(detour);
    return pose;
}

bool same_layer(const Blend::Layer& a, const Blend::Layer& b) { return a.camera == b.camera && a.ramp == b.ramp; }

} // namespace

double eased(Ease ease, double t) {
    switch (ease) {
    case Ease::smoother: return t * t * t * (10 + t * (6 * t - 15));
    case Ease::linear: return t;
    case Ease::in: return t * t;
    case Ease::out: return t * (2 - t);
    default: return smoothstep(t);
    }
}

double Blend::Layer::share() const {
    if (ramp) return clamp(say + leap.offset, 0, 1);
    const double slowed = braked ? std::min(age - *braked, braking_time) : 0;
    const double time = braked ? *braked + slowed * (1 - slowed / (2 * braking_time)) : age;
    return eased(transition.ease, time < transition.seconds ? time / transition.seconds : 1);
}

std::size_t Blend::top() const {
    std::size_t place = std::max<std::size_t>(layers.size(), 1) - 1;
    while (place > 0 && layers[place].ramp) --place;
    return place;
}

bool Blend::is_on_top(std::span<const Layer> group) const {
    return std::ranges::equal(std::span(layers).subspan(top()), group, same_layer);
}

bool Blend::is_on_top(EntityId camera) const {
    return std::ranges::contains(std::span(layers).subspan(top()), camera, &Layer::camera);
}

bool Blend::start(std::span<const Layer> group, const Screen& screen, Vec2 wrap) {
    const auto is_silent = [](const Layer& layer) { return layer.ramp && layer.share() < 1e-6; };
    // A blend that has not yet run has had no effect, so it can be dropped.
    if (top() > 0 && layers[top()].age == 0 && !is_on_top(group.first(group.size() - 1))) layers.resize(top());
    while (layers.size() + group.size() > capacity) {
        std::size_t count = 0;
        for (int groups = 0; groups < 2 || layers[count].ramp; ++count) groups += layers[count].ramp ? 0 : 1;
        layers[count - 1] = {{}, compose(screen, wrap, count)};
        layers.erase(layers.begin(), layers.begin() + static_cast<std::ptrdiff_t>(count - 1));
    }
    if (!layers.empty() && is_silent(layers.back()) && !is_on_top(group) && layers.size() - top() > group.size()) {
        layers.pop_back();
        if (is_on_top(group)) return true;
    }
    if (is_silent(group.back()) && is_on_top(group.first(group.size() - 1))) {
        layers.push_back(group.back());
        return true;
    }
    if (!is_on_top(group)) layers.insert(layers.end(), group.begin(), group.end());
    const bool eases = group.front().transition.seconds >= instant;
    if (!eases) finish();
    return eases;
}

void Blend::pass(double seconds) {
    for (std::size_t place = 1; place < layers.size(); ++place) {
        layers[place].age += seconds;
        fade(layers[place].leap, seconds);
    }
}

void Blend::drop_hidden() {
    const auto is_whole = [](const Layer& layer) {
        return !layer.ramp && !layer.braked && layer.age > layer.transition.seconds - instant;
    };
    const auto whole = std::find_if(layers.rbegin(), layers.rend(), is_whole);
    if (whole != layers.rend()) layers.erase(layers.begin(), whole.base() - 1);
}

double Blend::until_end() const {
    double least = infinity;
    for (std::size_t place = 1; place < layers.size(); ++place) {
        if (!layers[place].ramp && !layers[place].braked)
            least = std::min(least, layers[place].transition.seconds - layers[place].age);
    }
    return least;
}

void Blend::finish() {
    layers.erase(layers.begin(), layers.begin() + static_cast<std::ptrdiff_t>(top()));
    for (Layer& layer : layers) layer.leap = {};
}

Pose Blend::compose(const Screen& screen, Vec2 wrap, std::size_t count) {
    return fold(
        layers, count, [](const Layer& layer) { return layer.pose; },
        [&](const Pose& below, const Pose& above, Layer& layer) { return cover(below, above, layer, screen, wrap); });
}

} // namespace leash::detail
