#pragma once

#include <leash/camera.hpp>
#include <leash/detail/xlib.hpp>

namespace leash {

/// A fixed way to divide the window, where each player has a `Camera` of their own.
enum class Layout : std::uint8_t {
    grid,     ///< Two side by side; of three, the first has the top half; four in quarters.
    quarters, ///< Always quarters, in reading order. With three players, the last is free for a map.
    columns,
    rows,
};

/// A player's share of the window, for `Window::part`. Nothing unless 0 <= player < players <= 4.
[[nodiscard]] std::optional<Box> split_part(int player, int players, Layout layout = Layout::grid);

/// One player's side of a dynamic split.
struct Pane {
    /// It has the size of the whole screen. Draw through it, and show only what is inside `mask()`.
    View view{};
    std::array<Vec2, 5> corners{};
    std::size_t corner_count = 0;

    /// A convex polygon in view px, clockwise on the screen: draw it as a triangle fan. It is empty only for a player
    /// who is far outside the bounds.
    [[nodiscard]] std::span<const Vec2> mask() const { return {corners.data(), corner_count}; }
    [[nodiscard]] bool contains(Vec2 px) const;
};

/// What a dynamic split shows at one moment.
struct SplitView {
    std::array<Pane, 2> panes{};
    /// Both panes have the same view, and the whole screen as their mask, so drawing the first is enough.
    bool joined = true;
    /// Grows from 0, when joined, to 1 as the views part. Scale the dividing line's width by it, so that it fades in.
    double parted = 0;
    /// The ends of the dividing line, in view px, unless `joined`.
    std::array<Vec2, 2> line{};
};

namespace detail {
struct SplitParts;
/// What a `Split` remembers of one side, beside its camera. No field is promised.
struct SplitSide {
    /// The player as the game last gave them, and the stand-in that the camera follows. The two are the same, except
    /// while the stand-in glides to a player who has just joined.
    Entity given;
    Entity player;
    /// Which player the stand-in is gliding to, how far it still has to go, and the seconds that are left.
    std::uint64_t key = 0;
    Vec2 offset;
    double left = 0;
    LeadState lead;
    KeeperState keeper;
    Pose pose;
    Film film;
};
/// The points of the screen with dot(normal, point) = offset, in half views from its middle. It faces the second side.
struct Divider {
    Vec2 normal{1, 0};
    double offset = 0;
    /// px by which each side's view is moved toward the other, to make way for the line.
    std::array<Vec2, 2> pushes{};
};
/// Which way the line faces: along `axis`, or else from the first player to the second.
struct Bearing {
    std::optional<Vec2> axis;
    Slide<Vec2> turn;
    /// From 0 to 1, how far the players are moved clear of a line that is on an axis; and whether that grows.
    double spread = 0;
    bool spreads = false;
};
struct SplitMemory {
    std::array<SplitSide, 2> sides{};
    /// The line after the last two updates, and after any command since.
    Divider before;
    Divider after;
    Divider latest;
    Bearing bearing;
    /// The second side has the first's view, since left to itself it might keep to other walls.
    bool shadows = false;
    Pace pace;
    Change change = Change::none;
    bool warped = false;
    /// An update has had two good players.
    bool started = false;
};
} // namespace detail

/// All that changes in a `Split`, as one trivially copyable value.
struct SplitState {
    std::array<CameraState, 2> cameras{};
    detail::SplitMemory memory{};
};

/// As `validate`, and refuses what two views that join cannot share: wrapping and automatic zoom.
[[nodiscard]] std::optional<Error> validate_split(const Rig& rig);

/// Two players in one view while they are near, which divides along a turning line as they part. The calls are those
/// of `Camera`, less those that move it by hand, and act on both sides. Only the constructor and `set_rig` allocate.
class Split {
public:
    /// `rig.view.size` is the whole screen. Stops the program, naming the key, if `validate_split` rejects the rig.
    explicit Split(Rig rig);

    /// A player of weight 0 is out of the game, and the other has the screen. The view glides to one who comes back, or
    /// who has a new id. A bad player is reported, and taken to stand where they last were.
    Status update(const Entity& first, const Entity& second, double dt) { return update(first, second, dt, dt); }
    Status update(const Entity& first, const Entity& second, double dt, double real_dt);

    [[nodiscard]] SplitView view(double alpha = 1) const;
    [[nodiscard]] SplitView steady_view(double alpha = 1) const;

    /// Makes the next update jump straight to both players, or to player 0 or 1 alone. Use it for a respawn.
    void cut();
    Status cut(int player);
    Status warp(Vec2 delta);

    Status set_zoom(double zoom);
    Status set_angle(double radians);
    /// It ignores `px`, since the players must stay in view.
    Status zoom_at(Vec2 px, double factor);
    /// For both players, or for one. A view that they share moves by the mean of their leads.
    Status set_lead(Vec2 px);
    Status set_lead(int player, Vec2 px);
    Status add_trauma(double amount);
    /// The distance is measured from whichever view is nearer to `source`.
    Status add_trauma(double amount, Vec2 source, double radius);
    Status kick(Vec2 px);

    [[nodiscard]] std::optional<Error> set_rig(Rig rig);
    Status set_bounds(const Box& box, double seconds = 0);
    Status clear_bounds(double seconds = 0);
    Status hold_room(bool held);
    Status resize(Vec2 size);

    [[nodiscard]] const Rig& rig() const { return rig_; }
    /// `player` is 0 or 1. Any other number means 1.
    [[nodiscard]] const Room* room(int player) const;
    [[nodiscard]] bool changing_room(int player) const;
    [[nodiscard]] Inspection inspect(int player) const;

    [[nodiscard]] SplitState state() const;
    void restore(const SplitState& state);

private:
    friend struct detail::SplitParts;

    /// Gives a command to both cameras, unless the first refuses, and shows the result at once.
    Status tell(detail::Change change, auto command);
    void set_arena(const std::optional<Box>& arena, double seconds);
    [[nodiscard]] SplitView present(double alpha, bool shaken) const;

    Rig rig_;
    /// One follows each player, as if there were no bounds.
    std::array<Camera, 2> cameras_;
    detail::SplitMemory memory_{};
    mutable std::array<Room, 2> squares_{Box{}, Box{}};
};

} // namespace leash
