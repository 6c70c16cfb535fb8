#pragma once

#include "model/session.hpp"
#include "ui/brush.hpp"

namespace leash::studio {

/// The map, on which the rig file's shapes are dragged and its findings are marked.
class MapEditor {
public:
    /// Returns the world point of a click on empty ground, which is where to place the player.
    std::optional<Vec2> draw(const Box& area, Session& session, std::span<const Snapshot> now, const Overlay& overlay,
                             bool findings);
    void remove_chosen(Session& session);
    /// Goes back to following the player.
    void follow() { own_view_.reset(); }

    /// The selected shape, as it was when it was picked or when its drag began.
    std::optional<Shape> chosen;

private:
    void draw_tools(const Box& area, Session& session, const View& view);
    void press(const Brush& map, std::span<const Shape> shapes);
    void zoom(const Brush& map, double factor);
    std::optional<Vec2> use_mouse(const Brush& map, Session& session, std::span<const Shape> shapes);

    /// Set once the user has panned, zoomed or edited. Until then, the map follows the player.
    std::optional<View> own_view_;
    std::optional<std::size_t> grip_;
    Vec2 pressed_at_;
    bool dragged_ = false;
};

} // namespace leash::studio
