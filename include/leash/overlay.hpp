#pragma once

#include <leash/scene.hpp>
#include <leash/split.hpp>

#include <array>
#include <cstddef>
#include <cstdint>

// Draws what a camera is doing, on any renderer. Nothing here allocates.

namespace leash {

struct Colour {
    std::uint8_t r = 0;
    std::uint8_t g = 0;
    std::uint8_t b = 0;
    std::uint8_t a = 255;

    friend constexpr bool operator==(Colour, Colour) = default;
};

/// The game's drawing calls; only `line` is needed. Positions are px of the view drawn into, and are all inside it.
class Painter {
public:
    virtual ~Painter() = default;

    virtual void line(Vec2 from, Vec2 to, Colour colour) = 0;
    /// Fills the box.
    virtual void box(const Box& /*box*/, Colour /*colour*/) {}
    /// The position is the text's top-left. The text lives until the call returns.
    virtual void label(Vec2 /*at*/, const char* /*text*/, Colour /*colour*/) {}
};

/// The kinds of thing that an overlay draws.
enum class Mark : std::uint8_t {
    rooms,        ///< Every room, with its name.
    zones,        ///< Every zone of a scene, with its priority.
    bounds,       ///< The box that the view keeps to now.
    polygon,      ///< The polygon that the view keeps to now.
    rail,         ///< `rail.points`.
    attractors,   ///< Each one's position, and its inner and outer circle.
    view,         ///< The outline of what is seen, and a cross on its middle.
    max_lag,      ///< The box that the target cannot leave.
    slack,        ///< The dead zone.
    target,       ///< The box around the targets.
    lead,         ///< An arrow from the target, as long as the look-ahead.
    goal,         ///< Where the view is heading.
    focus,        ///< The point that the camera wants to show.
    target_trail, ///< A `Trail` of the target.
    camera_trail, ///< A `Trail` of the view's middle.
};

inline constexpr std::size_t mark_count = static_cast<std::size_t>(Mark::camera_trail) + 1;

/// For a legend or a row of check boxes.
const char* name(Mark mark);

/// The last points of a path in the world. The game adds one each frame or step.
class Trail {
public:
    static constexpr std::size_t capacity = 256;

    /// A repeat of the newest point is left out, so that standing still does not erase the path.
    void add(Vec2 point);
    void clear() { added_ = 0; }
    [[nodiscard]] std::size_t size() const { return added_ < capacity ? added_ : capacity; }
    /// The oldest is 0.
    [[nodiscard]] Vec2 operator[](std::size_t place) const { return points_[(added_ - size() + place) % capacity]; }

private:
    std::array<Vec2, capacity> points_{};
    std::size_t added_ = 0;
};

/// Which marks to draw, and in what colours. `into` is the player's view or any other, such as a map of the world.
class Overlay {
public:
    struct Style {
        bool shown = true;
        Colour colour{};
    };

    /// Every mark is shown, each in a colour of its own.
    Overlay();

    Style& operator[](Mark mark) { return styles_[static_cast<std::size_t>(mark)]; }
    const Style& operator[](Mark mark) const { return styles_[static_cast<std::size_t>(mark)]; }

    /// `alpha` is the one given to `view`. It moves the marks that belong to the view; the rest are of the last update.
    void draw(Painter& painter, const View& into, const Camera& camera, double alpha = 1) const;
    /// The live camera's marks, with the zones and the faint outlines of the other cameras' views.
    void draw(Painter& painter, const View& into, const Scene& scene, double alpha = 1) const;
    /// Both players' marks. Call it for each pane, with that pane's view.
    void draw(Painter& painter, const View& into, const Split& split, double alpha = 1) const;
    /// Fades toward its oldest point.
    void draw(Painter& painter, const View& into, const Trail& trail, Mark mark = Mark::target_trail) const;

private:
    std::array<Style, mark_count> styles_{};
};

} // namespace leash
