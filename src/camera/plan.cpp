#include "camera/advance.hpp"
#include "camera/rail.hpp"
#include "camera/scroll.hpp"
#include "camera/smoothing.hpp"
#include "camera/wrap.hpp"

namespace leash::detail {

Plan make_plan(const Rig& rig) {
    const auto drift = [](double half_life) { return half_life > 0 ? exponential_rate(half_life) : 0; };
    Plan plan;
    plan.smoothing_rate = smoothing_rate(rig.smoothing);
    plan.lead_rate = exponential_rate(rig.look_ahead.half_life);
    // With platform snap only the slack moves the goal in the air.
    plan.recentre_rate = {drift(rig.follow.recentre.x), rig.follow.platform_snap ? 0 : drift(rig.follow.recentre.y)};
    plan.lens_rate = exponential_rate(rig.lens.half_life);
    plan.glide_rate = exponential_rate(rig.pan.inertia);
    plan.rail_rate = rig.rail.points.empty() ? 0 : spring_rate(rig.rail.half_life);
    plan.slack = loosened(rig.follow.slack, rig.scroll);
    plan.rect = opened(rig.bounds.rect.value_or(everywhere), rig.world.wrap);
    plan.rail_lengths = rail_lengths(rig.rail.points);
    plan.leads = rig.look_ahead.time != Vec2{} || rig.look_ahead.facing != Vec2{};
    plan.curved = plan.leads || plan.recentre_rate != Vec2{} || rig.scroll.speed != Vec2{} || rig.group.zoom_range ||
                  !rig.rail.points.empty();
    plan.plain = !plan.curved && !rig.follow.max_lag && !rig.follow.look_at && rig.attractors.empty() &&
                 rig.bounds.rooms.empty() && rig.bounds.polygon.empty() && rig.world.wrap == Vec2{} &&
                 rig.smoothing.kind != Smoothing::Kind::stepped;
    return plan;
}

} // namespace leash::detail
