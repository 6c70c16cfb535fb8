#include "ui/map_editor.hpp"

#include "ui/views.hpp"

#include <leash/math.hpp>

namespace leash::studio {
namespace {

/// Screen points within which the mouse is on a line or a grip.
constexpr double pick_points = 7;
constexpr Colour chosen_ink = rgb(0xffe14d);

void each_edge(const Shape& shape, const std::function<void(Vec2, Vec2)>& take) {
    const std::vector<Vec2> grips = shape.grips();
    for (std::size_t i = shape.kind == Shape::Kind::rail ? 1 : 0; i < grips.size(); ++i)
        take(grips[(i + grips.size() - 1) % grips.size()], grips[i]);
}

/// The distance in world units from a point to the shape's outline. For an attractor, that is its circle or its middle.
double distance_to(const Shape& shape, Vec2 point) {
    const double out = math::length(point - shape.box.middle());
    if (shape.kind == Shape::Kind::attractor) return std::min(out, std::abs(out - shape.box.size().x / 2));
    double least = math::infinity;
    each_edge(shape, [&](Vec2 a, Vec2 b) {
        least = std::min(least, math::length(point - math::mix(a, b, math::nearest_share(a, b, point))));
    });
    return least;
}

/// Bounds and rooms cannot be edited while they come from a directly opened level, or from another rig's gallery scene.
bool is_editable(const Session& session, Shape::Kind kind) {
    const bool own_bounds = !session.level() && session.scene() == session.exhibit();
    return own_bounds || (kind != Shape::Kind::bounds && kind != Shape::Kind::room);
}

bool can_add(const Session& session, Shape::Kind kind) {
    const Rig& rig = session.document().file().rig;
    const auto is_bounds = [](const Shape& shape) { return shape.kind <= Shape::Kind::room; };
    if (kind == Shape::Kind::rail) return rig.rail.points.empty();
    if (kind > Shape::Kind::room) return true;
    return is_editable(session, kind) &&
           (!playback::is_bounded(rig) ||
            (kind == Shape::Kind::room && std::ranges::any_of(session.document().shapes(), is_bounds)));
}

void mark_findings(const Brush& map, std::span<const io::Finding> findings) {
    for (const io::Finding& finding : findings) {
        if (!finding.place || !finding.place->grown(1).overlaps(map.view().visible_box())) continue;
        const Colour colour = finding.note ? ink::warning : ink::error;
        const Shape mark{.box = finding.place->grown(4 / map.scale())};
        each_edge(mark, [&](Vec2 a, Vec2 b) { map.stroke(a, b, 2.5, colour); });
        write_at(map.to_points(mark.box.middle()) + Vec2{8, 0}, std::to_string(&finding - findings.data() + 1), colour,
                 Face::strong);
    }
}

} // namespace

void MapEditor::remove_chosen(Session& session) {
    if (const auto shape = std::exchange(chosen, {})) session.remove(*shape);
}

void MapEditor::draw_tools(const Box& area, Session& session, const View& view) {
    ImGui::SetCursorScreenPos(im(area.least()));
    write("Add", ink::faint);
    for (std::size_t i = 0; i < shape_names.size(); ++i) {
        const auto kind = static_cast<Shape::Kind>(i);
        ImGui::SameLine(0, 4);
        ImGui::BeginDisabled(!can_add(session, kind));
        if (ImGui::Button(shape_names[i])) {
            const Rig& rig = session.document().file().rig;
            const Vec2 half = rig.view.size / rig.lens.zoom * (kind <= Shape::Kind::room ? 0.6 : 0.3);
            session.add(kind, Box::around(rounded(view.centre), rounded(half)));
            for (const Shape& shape : session.document().shapes())
                if (shape.kind == kind) chosen = shape;
            own_view_ = view;
        }
        ImGui::EndDisabled();
    }
    ImGui::SameLine(0, 16);
    ImGui::BeginDisabled(!chosen);
    if (ImGui::Button("Delete")) remove_chosen(session);
    ImGui::EndDisabled();
    ImGui::SameLine(0, 4);
    if (own_view_ && ImGui::Button("Follow")) follow();
}

/// Picks what is under the mouse: a grip of the chosen shape if there is one, or else the nearest outline.
void MapEditor::press(const Brush& map, std::span<const Shape> shapes) {
    pressed_at_ = map.to_world(ImGui::GetMousePos());
    dragged_ = false;
    grip_.reset();
    const std::vector<Vec2> grips = chosen ? chosen->grips() : std::vector<Vec2>();
    for (std::size_t i = 0; i < grips.size(); ++i)
        if (math::length(grips[i] - pressed_at_) * map.scale() < pick_points) grip_ = i;
    if (grip_) return;
    const auto distance = [&](const Shape& shape) { return distance_to(shape, pressed_at_) * map.scale(); };
    const auto nearest = std::ranges::min_element(shapes, {}, distance);
    chosen = nearest != shapes.end() && distance(*nearest) < pick_points ? std::optional(*nearest) : std::nullopt;
}

void MapEditor::zoom(const Brush& map, double factor) {
    View view = map.view();
    const Vec2 under = map.to_world(ImGui::GetMousePos());
    const double zoom = math::clamp(view.zoom * factor, 1e-4, 32);
    view.centre = under + (view.centre - under) * (view.zoom / zoom);
    view.zoom = zoom;
    own_view_ = view;
}

std::optional<Vec2> MapEditor::use_mouse(const Brush& map, Session& session, std::span<const Shape> shapes) {
    if (const double wheel = ImGui::GetIO().MouseWheel; wheel != 0 && ImGui::IsItemHovered())
        zoom(map, std::pow(1.2, wheel));
    if (ImGui::IsItemActivated()) press(map, shapes);
    if (ImGui::IsItemDeactivated() && !dragged_ && !chosen) return pressed_at_;
    if (!ImGui::IsItemActive() || !ImGui::IsMousePosValid()) return {};
    const Vec2 by = map.to_world(ImGui::GetMousePos()) - pressed_at_;
    dragged_ = dragged_ || math::length(by) * map.scale() > 3;
    if (!dragged_) return {};
    View view = map.view();
    if (!chosen) view.centre -= by;
    own_view_ = view;
    if (chosen) session.preview(chosen->dragged(grip_, rounded(by)));
    return {};
}

std::optional<Vec2> MapEditor::draw(const Box& area, Session& session, std::span<const Snapshot> now,
                                    const Overlay& overlay, bool findings) {
    const Box picture{area.left, area.top + ImGui::GetFrameHeight() + 6, area.right, area.bottom};
    if (picture.size().x < 1 || picture.size().y < 1) return {};
    const World& world = session.run().world();
    View view = own_view_.value_or(map_view(picture.size(), world, now.front(), 1));
    view.size = picture.size();
    draw_map(picture, view, world, now, overlay);

    std::vector<Shape> shapes = session.document().shapes();
    std::erase_if(shapes, [&](const Shape& shape) { return !is_editable(session, shape.kind); });
    // An undo, or a slider, may have changed or removed the chosen shape.
    if (chosen && !session.document().previewing()) {
        const auto same = std::ranges::find_if(shapes, [&](const Shape& shape) { return chosen && shape.is(*chosen); });
        chosen = same == shapes.end() ? std::nullopt : std::optional(*same);
    }
    const Brush map(picture, view);
    ImGui::SetCursorScreenPos(im(picture.least()));
    ImGui::InvisibleButton("##map", im(picture.size()));
    const std::optional<Vec2> clicked = use_mouse(map, session, shapes);
    {
        const Clip clip(picture);
        if (findings && !session.document().previewing()) mark_findings(map, session.findings());
        if (chosen && !session.document().previewing()) {
            each_edge(*chosen, [&](Vec2 a, Vec2 b) { map.stroke(a, b, 1.5, chosen_ink); });
            for (const Vec2 grip : chosen->grips()) map.fill(Box::around(grip, Pair(4 / map.scale())), chosen_ink);
        }
        badge(picture, "Drag an outline to move it, or the ground to pan. Click to place the player.", ink::faint);
    }
    draw_tools(area, session, view);
    return clicked;
}

} // namespace leash::studio
