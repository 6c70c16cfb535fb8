#include "scene/blend.hpp"

#include "geometry/easing.hpp"
#include "geometry/plane.hpp"
#include "present/film.hpp"
#include "region/keeper.hpp"
#include "region/route.hpp"

namespace leash::detail {
namespace {

Pose cover(Pose below, Blend::Layer& layer, const Screen& screen, Vec2 wrap) {
    const double turn = layer.pose.angle - below.angle;
    layer.turn = turn + laps(turn, layer.turn, 2 * pi);
    warp(below, laps(below.centre, layer.pose.centre - layer.reach, wrap));
    if (layer.age > 0) layer.reach = layer.pose.centre - below.centre;
    const double share = layer.share();
    Pose pose = mix(screen, below, layer.pose, layer.turn, share);
    if (layer.route.count == 0) return pose;
    pose.fence = near_fence(pose, screen.size);
    const Vec2 straight = mix(below.centre, layer.pose.centre, share);
    const Vec2 detour = along(layer.route, below.centre, layer.pose.centre, share) - straight;
    pose.centre += detour;
    pose.fence = pose.fence.moved(detour);
    return pose;
}

} // namespace

double Blend::Layer::share() const {
    const double t = age < transition.seconds ? age / transition.seconds : 1;
    switch (transition.ease) {
    case Ease::smoother: return t * t * t * (10 + t * (6 * t - 15));
    case Ease::linear: return t;
    case Ease::in: return t * t;
    case Ease::out: return t * (2 - t);
    default: return smoothstep(t);
    }
}

void Blend::start(EntityId camera, const Pose& pose, Transition transition, const Screen& screen, Vec2 wrap) {
    if (transition.seconds < instant) layers.clear();
    // A blend that has had no time has had no effect.
    if (layers.size() > 1 && layers.back().age == 0) layers.pop_back();
    if (!layers.empty() && layers.back().camera == camera) return;
    if (layers.size() == capacity) {
        layers[1].pose = cover(layers[0].pose, layers[1], screen, wrap);
        layers[1].camera = {};
        layers.erase(layers.begin());
    }
    layers.push_back({camera, pose, transition, 0, 0, {}, {}});
}

void Blend::pass(double seconds) {
    std::ptrdiff_t hidden = 0;
    for (std::size_t place = 1; place < layers.size(); ++place) {
        Layer& layer = layers[place];
        layer.age += seconds;
        if (layer.age > layer.transition.seconds - instant) hidden = static_cast<std::ptrdiff_t>(place);
    }
    layers.erase(layers.begin(), layers.begin() + hidden);
}

double Blend::until_end() const {
    double least = infinity;
    for (std::size_t place = 1; place < layers.size(); ++place)
        least = std::min(least, layers[place].transition.seconds - layers[place].age);
    return least;
}

void Blend::finish() {
    if (!layers.empty()) layers.erase(layers.begin(), layers.end() - 1);
}

Pose Blend::compose(const Screen& screen, Vec2 wrap, std::size_t count) {
    Pose pose = layers.front().pose;
    for (Layer& layer : std::span(layers).subspan(1, count - 1)) pose = cover(pose, layer, screen, wrap);
    return pose;
}

} // namespace leash::detail
