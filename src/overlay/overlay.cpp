#include <leash/overlay.hpp>

#include "geometry/plane.hpp"
#include "geometry/portable_math.hpp"
#include "scene/scene_data.hpp"

#include <cstdio>

namespace leash {
namespace {

struct MarkDefault {
    const char* name;
    Colour colour;
};

constexpr std::array<MarkDefault, mark_count> mark_defaults{{
    {"rooms", {150, 170, 210, 200}},
    {"zones", {200, 130, 255}},
    {"bounds", {255, 90, 90}},
    {"polygon", {255, 130, 170}},
    {"rail", {200, 170, 120}},
    {"attractors", {90, 230, 200}},
    {"view", {255, 255, 255}},
    {"max lag", {255, 150, 50}},
    {"slack", {255, 220, 70}},
    {"target", {110, 240, 110}},
    {"lead", {80, 210, 255}},
    {"goal", {255, 245, 170}},
    {"focus", {255, 100, 230}},
    {"target trail", {110, 240, 110, 200}},
    {"camera trail", {255, 255, 255, 200}},
}};

/// Draws one kind of mark: takes world shapes, and hands the painter those parts that are in the view.
class Pen {
public:
    Pen(Painter& painter, const View& into, Overlay::Style style)
        : painter_(painter), into_(into), screen_(Box::at({}, into.size)), colour_(style.colour),
          shown_(style.shown && into.size.x > 0 && into.size.y > 0) {}

    [[nodiscard]] Pen dimmed(double share) const {
        Pen pen = *this;
        pen.colour_.a = static_cast<std::uint8_t>(colour_.a * share);
        return pen;
    }

    void line(Vec2 from, Vec2 to) const { screen_line(into_.to_screen(from), into_.to_screen(to)); }

    void path(std::span<const Vec2> points) const {
        for (std::size_t i = 1; shown_ && i < points.size(); ++i) line(points[i - 1], points[i]);
    }

    void loop(std::span<const Vec2> points) const {
        path(points);
        if (!points.empty()) line(points.back(), points.front());
    }

    void outline(const Box& box) const { loop(math::corners(box)); }

    /// Draws a box that is given in px along the axes of `lens`, relative to the world point `origin`.
    void outline(const View& lens, Vec2 origin, const Box& px) const {
        std::array<Vec2, 4> points = math::corners(px);
        for (Vec2& point : points) point = origin + lens.axes().to_world(point / lens.zoom);
        loop(points);
    }

    void outline(const View& view) const { outline(view, view.centre, Box::around({}, view.size * 0.5)); }

    void circle(Vec2 middle, double radius) const {
        if (!shown_ || radius <= 0) return;
        constexpr int sides = 48;
        const auto point = [&](int i) { return middle + detail::direction(2 * detail::pi * i / sides) * radius; };
        for (int i = 0; i < sides; ++i) line(point(i), point(i + 1));
    }

    // The sizes below are px, so that these marks read the same on a map as in play.

    void cross(Vec2 world) const {
        const Vec2 at = into_.to_screen(world);
        for (const Vec2 arm : {Vec2{5, 0}, Vec2{0, 5}}) screen_line(at - arm, at + arm);
    }

    void diamond(Vec2 world) const {
        const Vec2 at = into_.to_screen(world);
        for (const Vec2 arm : {Vec2{5, 0}, Vec2{0, 5}, Vec2{-5, 0}, Vec2{0, -5}})
            screen_line(at + arm, at + Vec2{-arm.y, arm.x});
    }

    void dot(Vec2 world) const {
        const Box dot = Box::around(into_.to_screen(world), {1.5, 1.5});
        if (shown_ && screen_.overlaps(dot))
            painter_.box(detail::spanning(detail::clamp(dot.least(), screen_), detail::clamp(dot.most(), screen_)),
                         colour_);
    }

    void arrow(Vec2 from, Vec2 to) const {
        const Vec2 tail = into_.to_screen(from);
        const Vec2 tip = into_.to_screen(to);
        const double length = detail::length(tip - tail);
        if (length < 1) return;
        const Vec2 back = (tail - tip) * (std::min(length, 5.0) / length);
        const Vec2 side = Vec2{-back.y, back.x} * 0.6;
        for (const Vec2 end : {tail, tip + back + side, tip + back - side}) screen_line(end, tip);
    }

    /// Draws at the top-left of the box's visible part, so that a room larger than the view still shows its name.
    void label(const Box& world, const char* text) const {
        if (!shown_ || *text == '\0') return;
        Box around = Box::at(into_.to_screen(world.least()), {});
        for (const Vec2 corner : math::corners(world))
            around = detail::hull(around, Box::at(into_.to_screen(corner), {}));
        const Vec2 at = detail::max(around.least(), {}) + Vec2{3, 3};
        if (around.contains(at) && screen_.contains(at)) painter_.label(at, text, colour_);
    }

private:
    /// Clips the line to the screen, since far points would overflow the ints or floats that renderers take.
    void screen_line(Vec2 a, Vec2 b) const {
        if (!shown_) return;
        // The margin keeps rounding from clipping a line along the edge, such as the view's own outline.
        const Box limit = screen_.grown(0.01);
        const auto cut = [&](double Vec2::* axis, double edge, double outward) {
            const double past_a = (a.*axis - edge) * outward;
            const double past_b = (b.*axis - edge) * outward;
            if (past_a <= 0 && past_b <= 0) return true;
            if (past_a > 0) std::swap(a, b);
            if (!(past_a <= 0 || past_b <= 0)) return false;
            b = a + (b - a) * ((edge - a.*axis) / (b.*axis - a.*axis));
            b.*axis = edge;
            return true;
        };
        if (cut(&Vec2::x, limit.left, -1) && cut(&Vec2::x, limit.right, 1) && cut(&Vec2::y, limit.top, -1) &&
            cut(&Vec2::y, limit.bottom, 1) && detail::usable(a) && detail::usable(b))
            painter_.line(detail::clamp(a, screen_), detail::clamp(b, screen_), colour_);
    }

    Painter& painter_;
    const View& into_;
    Box screen_;
    Colour colour_;
    bool shown_;
};

struct Pens {
    const Overlay& overlay;
    Painter& painter;
    const View& into;

    Pen operator[](Mark mark) const { return {painter, into, overlay[mark]}; }
};

void draw_rooms(const Pens& pens, const Rig& rig) {
    if (rig.bounds.rooms.empty()) return;
    rig.bounds.rooms.index()->each_touching(pens.into.visible_box(), [&](const Room& room, std::size_t) {
        if (room.polygon.empty()) {
            pens[Mark::rooms].outline(room.box);
        } else {
            pens[Mark::rooms].loop(room.polygon.points());
        }
        pens[Mark::rooms].label(room.box, room.name.c_str());
    });
}

void draw_level(const Pens& pens, const Rig& rig, std::span<const Vec2> rail, std::span<const Attractor> attractors) {
    draw_rooms(pens, rig);
    pens[Mark::rail].path(rail);
    for (const Attractor& attractor : attractors) {
        pens[Mark::attractors].diamond(attractor.position);
        pens[Mark::attractors].circle(attractor.position, attractor.inner);
        pens[Mark::attractors].dimmed(0.5).circle(attractor.position, attractor.outer);
    }
}

void draw_zone(const Pen& pen, const CameraOptions& zone, bool y_up) {
    const Box& box = *zone.zone;
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "priority %d", zone.rank());
    pen.label(box, zone.name.empty() ? text.data() : zone.name.c_str());
    if (!zone.outline.empty()) return pen.loop(zone.outline.points());
    pen.outline(box);
    const Sides& ramp = zone.ramp;
    const Box whole{box.left + ramp.left, box.top + (y_up ? ramp.down : ramp.up), box.right - ramp.right,
                    box.bottom - (y_up ? ramp.up : ramp.down)};
    if (whole != box && detail::has_area(whole)) pen.dimmed(0.5).outline(whole);
}

/// `lens` is the following camera's own view. `shown` is what the player sees, which differs during a blend.
void draw_following(const Pens& pens, const Follow& follow, const Inspection& seen, const View& lens,
                    const View& shown) {
    if (seen.bounds) pens[Mark::bounds].dimmed(seen.polygon ? 0.4 : 1).outline(*seen.bounds);
    if (seen.polygon) pens[Mark::polygon].loop(seen.polygon->points());
    pens[Mark::view].outline(shown);
    pens[Mark::view].cross(shown.centre);
    if (follow.max_lag) pens[Mark::max_lag].outline(lens, lens.centre, Box::around({}, *follow.max_lag));
    const Box slack{-follow.slack.left, -follow.slack.up, follow.slack.right, follow.slack.down};
    if (slack.size() != Vec2{}) pens[Mark::slack].outline(lens, seen.goal, slack);
    if (seen.target) {
        const Vec2 middle = seen.target->middle();
        if (seen.target->size() == Vec2{}) {
            pens[Mark::target].cross(middle);
        } else {
            pens[Mark::target].outline(*seen.target);
        }
        pens[Mark::lead].arrow(middle, middle + lens.axes().to_world(seen.lead / lens.zoom));
    }
    pens[Mark::goal].diamond(seen.goal);
    pens[Mark::focus].dot(seen.focus);
}

void draw_camera(const Pens& pens, const Camera& camera, const View& shown, double alpha) {
    const detail::Lists& lists = detail::Parts::plan_of(camera).lists;
    draw_level(pens, camera.rig(), lists.rail.items, lists.attractors.items);
    draw_following(pens, camera.rig().follow, camera.inspect(), camera.steady_view(alpha), shown);
}

} // namespace

const char* name(Mark mark) { return mark_defaults[static_cast<std::size_t>(mark)].name; }

void Trail::add(Vec2 point) {
    if (added_ == 0 || point != (*this)[size() - 1]) points_[added_++ % capacity] = point;
}

Overlay::Overlay() {
    for (std::size_t i = 0; i < mark_count; ++i) styles_[i].colour = mark_defaults[i].colour;
}

void Overlay::draw(Painter& painter, const View& into, const Camera& camera, double alpha) const {
    draw_camera({*this, painter, into}, camera, camera.view(alpha), alpha);
}

void Overlay::draw(Painter& painter, const View& into, const Scene& scene, double alpha) const {
    const Pens pens{*this, painter, into};
    const detail::SceneData& data = detail::SceneData::of(scene);
    for (const detail::SceneCamera& one : data.cameras) {
        const bool live = one.id == scene.live();
        if (!live && !data.asleep(one)) pens[Mark::view].dimmed(0.3).outline(one.camera.view(alpha));
        if (one.zone) draw_zone(pens[Mark::zones].dimmed(one.zone->inside ? 1 : 0.7), one.options, into.y_up);
    }
    const Camera* live = scene.camera(scene.live());
    const Camera* base = scene.camera(data.base);
    if (live && base && live->rig().bounds.rooms.empty()) draw_rooms(pens, base->rig());
    if (live) draw_camera(pens, *live, scene.view(alpha), alpha);
}

void Overlay::draw(Painter& painter, const View& into, const Split& split, double alpha) const {
    const Pens pens{*this, painter, into};
    const Rig& rig = split.rig();
    draw_level(pens, rig, rig.rail.points, rig.attractors);
    const SplitView steady = split.steady_view(alpha);
    const SplitView shown = split.view(alpha);
    for (const std::size_t side : {0U, 1U})
        draw_following(pens, rig.follow, split.inspect(static_cast<int>(side)), steady.panes[side].view,
                       shown.panes[side].view);
}

void Overlay::draw(Painter& painter, const View& into, const Trail& trail, Mark mark) const {
    const Pen pen(painter, into, (*this)[mark]);
    for (std::size_t i = 1; i < trail.size(); ++i)
        pen.dimmed(static_cast<double>(i + 1) / static_cast<double>(trail.size())).line(trail[i - 1], trail[i]);
}

} // namespace leash
