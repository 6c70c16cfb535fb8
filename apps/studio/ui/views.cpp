#include "ui/views.hpp"

#include "ui/art.hpp"
#include <leash/math.hpp>

namespace leash::studio {
namespace {

void draw_marks(Brush brush, const Snapshot& now, const Overlay& overlay, double trail_seconds) {
    const View into = brush.points_view();
    Trail camera;
    Trail target;
    const auto recent = std::ranges::partition_point(
        now.past, [&](const Sample& sample) { return sample.time < now.frame.time - trail_seconds; });
    const std::ptrdiff_t stride = (now.past.end() - recent) / 200 + 1;
    for (auto sample = recent; sample != now.past.end(); ++sample) {
        if ((sample - now.past.begin()) % stride != 0) continue;
        camera.add(sample->camera);
        target.add(sample->target);
    }
    overlay.draw(brush, into, camera, Mark::camera_trail);
    overlay.draw(brush, into, target, Mark::target_trail);
    now.viewer.draw(overlay, brush, into);
}

void draw_hand(const Box& area, const View& view, const Entity& hand) {
    if (!Box::at({}, view.size).contains(hand.position)) return;
    const ImVec2 at = im(area.least() + hand.position * (area.size().x / view.size.x));
    ImGui::GetWindowDrawList()->AddCircleFilled(at, hand.grounded ? 9 : 13,
                                                packed(rgb(0xffffff, hand.grounded ? 0.9 : 0.25)));
    ImGui::GetWindowDrawList()->AddCircle(at, 13, packed(rgb(0xffffff)), 0, 2);
}

/// The part of the world that each pane shows.
void outline_panes(const Brush& map, const SplitView& seen, Colour colour) {
    for (const Pane& pane : std::span(seen.panes).first(seen.joined ? 1 : 2)) {
        const Vec2 size = pane.view.size;
        std::vector<Vec2> corners{{}, {size.x, 0}, size, {0, size.y}};
        if (!seen.joined) corners.assign(pane.mask().begin(), pane.mask().end());
        for (Vec2& corner : corners) corner = pane.view.to_world(corner);
        if (!corners.empty()) map.convex(corners, rgb(0xffffff, 0.1));
        for (std::size_t i = 0; i < corners.size(); ++i)
            map.stroke(corners[i], corners[(i + 1) % corners.size()], 2, colour);
    }
}

} // namespace

Clip::Clip(const Box& area) { ImGui::PushClipRect(im(area.least()), im(area.most()), true); }
Clip::~Clip() { ImGui::PopClipRect(); }

/// Shows the whole world, unless the player's view would then be too small to make out; then only the part around it.
View map_view(Vec2 size, const World& world, const Snapshot& now, double zoom) {
    const SplitView seen = now.viewer.seen();
    const View steady = now.viewer.steady_view();
    const Box box = world.box.grown(world.box.size() * 0.03);
    // The map's scale comes from the actor's size, so that it stays steady while the camera zooms.
    const double reach =
        world.actor_size.x * (world.wrap != Vec2{} || world.play == Play::split || world.play == Play::hand ? 80 : 56);
    const double whole = std::min(size.x / box.size().x, size.y / box.size().y);
    const double scale = std::max(world.wrap == Vec2{} ? whole : whole / 1.5, zoom * size.x / reach);
    Vec2 centre = seen.joined ? steady.centre : (steady.centre + seen.panes[1].view.centre) / 2;
    const Box held = math::opened(math::hull(box, steady.visible_box()), world.wrap);
    centre = math::clamp(centre, math::middles_inside(held, size / scale / 2));
    return {.centre = centre, .zoom = scale, .size = size, .y_up = steady.y_up, .wrap = steady.wrap};
}

Overlay studio_overlay() {
    Overlay overlay;
    for (const Mark mark : {Mark::target, Mark::goal, Mark::lead}) overlay[mark].shown = false;
    overlay[Mark::target_trail].colour = ink::target;
    return overlay;
}

Box fitted(Vec2 size, const Box& area) { return Viewport(size, {.points = area.size()}).box().moved(area.least()); }

void draw_view(const Box& area, const World& world, const Snapshot& now, const Overlay* overlay) {
    if (area.size().x < 1 || area.size().y < 1) return;
    const Clip clip(area);
    const SplitView seen = now.viewer.seen();
    for (const Pane& pane : std::span(seen.panes).first(seen.joined ? 1 : 2)) {
        if (!seen.joined && pane.mask().empty()) continue;
        const Brush brush(area, pane.view, pane.mask());
        paint_world(brush, world, Backdrop::shown);
        paint_actors(brush, world, now);
    }
    const View& view = seen.panes[0].view;
    Brush whole(area, view);
    if (!seen.joined)
        whole.stroke(view.to_world(seen.line[0]), view.to_world(seen.line[1]), 5 * seen.parted, ink::backdrop);
    if (overlay && world.play != Play::split) {
        // The view's outline is only useful on the map. Here, draw just a cross at its middle.
        Overlay inner = *overlay;
        const bool crossed = std::exchange(inner[Mark::view].shown, false);
        draw_marks(whole, now, inner, 0.6);
        for (const Vec2 arm : {Vec2{5, 0}, Vec2{0, 5}})
            if (crossed) whole.line(area.size() / 2 - arm, area.size() / 2 + arm, inner[Mark::view].colour);
    }
    if (world.play == Play::hand) draw_hand(area, view, now.frame.targets.front());
}

void draw_map(const Box& area, const View& view, const World& world, std::span<const Snapshot> now,
              const Overlay& overlay) {
    if (area.size().x < 1 || area.size().y < 1) return;
    const Clip clip(area);
    Brush map(area, view);
    // Names would run into each other, until the map is zoomed in.
    map.labelled = now.front().viewer.steady_view().visible_box().size().x * map.scale() > 150;
    paint_world(map, world, Backdrop::hidden);
    map.clear(rgb(0x0f1117, 0.3));
    if (world.wrap != Vec2{}) {
        for_each_copy(map, world.box, world.wrap, [&](const Brush& copy) {
            const Vec2 corner = world.box.least();
            for (const Vec2 side : {Vec2{world.wrap.x, 0}, {0, world.wrap.y}})
                copy.stroke(corner, corner + side, 1, ink::faint);
        });
    }
    Overlay broad = overlay;
    for (const Mark mark : {Mark::goal, Mark::focus, Mark::lead, Mark::max_lag}) broad[mark].shown = false;
    draw_marks(map, now.front(), broad, 3);
    for (const Snapshot& each : now)
        outline_panes(map, each.viewer.seen(), &each == now.data() ? ink::accent : ink::rival);
    paint_actors(map, world, now.front());
}

} // namespace leash::studio
