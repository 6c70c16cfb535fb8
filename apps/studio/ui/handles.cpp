#include "ui/theme.hpp"
#include "ui/workbench.hpp"

#include <leash/math.hpp>

// The handles in the player's view, for slack, offset and max_lag.

namespace leash::studio {
namespace {

struct Handle {
    const char* name;
    Mark mark;
    /// In view px.
    Vec2 at;
    /// Changes the rig for a drag of so many px.
    std::function<void(Rig&, Vec2)> drag;
};

std::vector<Handle> handles_of(const Rig& rig, const Inspection& seen, const View& view, double px_a_point) {
    const Vec2 goal = view.to_screen(seen.goal);
    const auto side = [&](double Sides::* member, Vec2 way) {
        // Keep the four handles some way from the middle, so that they do not overlap when the slack is 0.
        return Handle{"slack", Mark::slack, goal + way * std::max(rig.follow.slack.*member, 18 * px_a_point),
                      [=](Rig& to, Vec2 by) {
                          to.follow.slack.*member = std::max(to.follow.slack.*member + math::dot(by, way), 0.0);
                      }};
    };
    std::vector<Handle> handles{
        side(&Sides::left, {-1, 0}),
        side(&Sides::right, {1, 0}),
        side(&Sides::up, {0, -1}),
        side(&Sides::down, {0, 1}),
        {"offset", Mark::focus, view.to_screen(seen.focus), [](Rig& to, Vec2 by) { to.follow.offset += by; }}};
    const Vec2 lag = math::min(rig.follow.max_lag.value_or(view.size), view.size / 2 - Pair(12 * px_a_point));
    handles.push_back({"max lag", Mark::max_lag, view.size / 2 + lag, [half = view.size / 2](Rig& to, Vec2 by) {
                           to.follow.max_lag = math::max(math::min(to.follow.max_lag.value_or(half), half) + by, {});
                       }});
    return handles;
}

} // namespace

void Workbench::draw_handles(const Box& area, const Snapshot& now) {
    const std::optional<Inspection> seen = now.viewer.inspect();
    const bool over =
        ImGui::IsWindowHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) && area.contains(ImGui::GetMousePos());
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) before_drag_.reset();
    if (!seen || (!over && !before_drag_) || area.size().x < 1) return;
    const View view = now.viewer.steady_view();
    const double px_a_point = view.size.x / area.size().x;
    const Clip clip(area);
    const std::vector<Handle> handles = handles_of(session_.document().rig(camera_), *seen, view, px_a_point);
    for (const Handle& handle : handles) {
        const Vec2 at = math::clamp(area.least() + handle.at / px_a_point, area);
        ImGui::SetCursorScreenPos(im(at - Vec2{8, 8}));
        ImGui::PushID(static_cast<int>(&handle - handles.data()));
        ImGui::InvisibleButton("##handle", {16, 16});
        ImGui::PopID();
        const Colour colour = overlay_[handle.mark].colour;
        plate(Box::around(at, {6.5, 6.5}), ink::backdrop);
        plate(Box::around(at, {5, 5}), colour);
        if (ImGui::IsItemHovered() && !before_drag_) ImGui::SetTooltip("Drag to set %s", handle.name);
        if (ImGui::IsItemActivated()) before_drag_ = session_.document().rig(camera_);
        if (!before_drag_ || !ImGui::IsItemActive() || !ImGui::IsMouseDragging(ImGuiMouseButton_Left, 2)) continue;
        const Vec2 by = Vec2(ImGui::GetMouseDragDelta(ImGuiMouseButton_Left, 0)) * px_a_point;
        Rig rig = *before_drag_;
        handle.drag(rig, rounded(by));
        if (!validate(rig)) session_.preview(camera_, rig);
    }
}

} // namespace leash::studio
