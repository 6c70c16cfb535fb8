#pragma once

#include <leash/camera.hpp>
#include <leash/detail/xlib.hpp>
#include <leash/keys.hpp>

#include <cstdint>
#include <optional>
#include <span>

namespace leash {

namespace detail {
struct SceneData;
}

/// Names an entity or a camera of a scene. After a removal it is stale, and calls refuse it. `{}` names nothing.
struct EntityId {
    std::uint32_t index = 0;
    std::uint32_t generation = 0;

    explicit constexpr operator bool() const { return generation != 0; }
    friend constexpr bool operator==(EntityId a, EntityId b) {
        return a.generation == b.generation && (!a || a.index == b.index);
    }
};

/// What adding something returns: its id, or else the reason why it failed. After a failure the id tests false, and
/// unlike `{}` it is refused as a camera's target.
struct Added {
    EntityId id{.index = ~std::uint32_t{0}};
    Status status = Status::ok;

    constexpr operator EntityId() const { return id; }
};

/// The shape of a blend. `smooth` and `smoother` keep the view's velocity continuous.
enum class Ease : std::uint8_t { smooth, smoother, linear, in, out };

/// When a camera goes live, and how.
struct CameraOptions {
    /// The highest goes live. A tie keeps the live camera. Absent, it is 1 with a zone and 0 without.
    std::optional<int> priority{};
    /// It can go live only while its target's middle is in this world box, and otherwise sleeps.
    std::optional<Box> zone{};
    /// Seconds to blend to it, and from it back to a camera with no zone.
    double blend = 0.5;
    Ease ease = Ease::smooth;
    /// px that the target must be past the zone to have left it, so that standing on the edge does not flip.
    double margin = 4;
    /// It goes live only through `activate` or a sequence.
    bool manual = false;
    /// A saved game finds the camera by this name, or by its order if it has none. If `set_options` is given no name,
    /// the old one stays.
    std::string name{};
    /// The zone as a polygon, in place of `zone`, which the scene sets to the box around it.
    Polygon outline{};
    /// The settings that a zone takes from its rig. The rest come from the zones and the camera under it.
    Keys changes = Keys::all();
    /// The zone's own shape is its bounds.
    bool confine = false;
    /// The zone fades in over so many world units inside each edge, in place of a timed blend. A polygon uses the
    /// largest of the four on all its edges.
    Sides ramp = 0;

    /// The priority in force.
    [[nodiscard]] int rank() const { return priority.value_or(zone || !outline.empty() ? 1 : 0); }
};

/// One step of a sequence: blend to a camera, then stay on it. Times are seconds.
struct Shot {
    EntityId camera{};
    double blend = 0.5;
    double hold = 1;
    Ease ease = Ease::smooth;
};

inline constexpr std::size_t max_shots = 64;

/// What the game draws over the picture, each 0 to 1.
struct Effects {
    /// The opacity of black.
    double fade = 0;
    /// The opacity of white.
    double flash = 0;
    /// How far the cinema bars are in.
    double bars = 0;
};

class SceneState;

/// Entities and cameras. It updates the cameras, chooses the live one and blends between them.
/// Adding, `follow`, `set_options`, `set_blend` and copying allocate; nothing else does.
class Scene {
public:
    Scene();
    Scene(const Scene& other);
    Scene& operator=(const Scene& other);
    ~Scene();

    Added add(const Entity& entity);
    /// A camera is an entity too, whose box is what it sees. The first sets the scene's view size. One of another size,
    /// such as a minimap, is only read through `view(id)`, and is refused a zone or a higher priority.
    /// For no target, pass `EntityId{}`.
    Added add_camera(const Rig& rig, EntityId target = {}, const CameraOptions& options = {});
    Added add_camera(const Rig& rig, std::span<const EntityId> group, const CameraOptions& options = {});
    /// Safe at any time. A camera whose target is removed finishes its move; the view blends off a removed camera.
    Status remove(EntityId id);

    Status move(EntityId id, Vec2 position);
    /// Replaces the position, size, `grounded` and `weight`.
    Status set(EntityId id, const Entity& entity);
    [[nodiscard]] std::optional<Entity> entity(EntityId id) const;

    Status follow(EntityId camera, EntityId target);
    Status follow(EntityId camera, std::span<const EntityId> group);
    /// Gives these entities to every camera that does not follow a camera.
    Status follow(std::span<const EntityId> group);
    Status set_options(EntityId camera, const CameraOptions& options);
    /// The blend from one camera to another, in place of that in their options. No `seconds` takes it away.
    Status set_blend(EntityId from, EntityId to, std::optional<double> seconds, Ease ease = Ease::smooth);
    /// For commands such as `set_zoom`; the scene updates it. Null for a stale id. Valid until a camera is added or
    /// removed.
    [[nodiscard]] Camera* camera(EntityId id);
    [[nodiscard]] const Camera* camera(EntityId id) const;
    /// Null for a stale id.
    [[nodiscard]] const CameraOptions* options(EntityId camera) const;
    /// Every camera, each after those that it follows.
    [[nodiscard]] std::span<const EntityId> cameras() const;

    Status update(double dt) { return update(dt, dt); }
    /// Blends, sequences, effects and shake run on `real_dt`, the unscaled time.
    Status update(double dt, double real_dt);
    /// What the player sees. See `Camera::view`.
    [[nodiscard]] View view(double alpha = 1) const;
    [[nodiscard]] View steady_view(double alpha = 1) const;
    /// One camera's own view, live or not. A zone that sleeps has the scene's. For a stale id it is `View{}`.
    [[nodiscard]] View view(EntityId camera, double alpha = 1) const;

    /// Makes a camera live, whatever the zones and priorities, until it is released or another is activated.
    /// Without `blend`, the camera's own is used.
    Status activate(EntityId camera, std::optional<double> blend = {});
    /// Hands back to the camera activated before it, or else to the zones and priorities.
    Status release(EntityId camera, std::optional<double> blend = {});
    [[nodiscard]] EntityId live() const;
    /// The last update changed the live camera.
    [[nodiscard]] bool live_changed() const;
    [[nodiscard]] bool blending() const;
    /// See `Camera`.
    [[nodiscard]] const Room* room() const;
    [[nodiscard]] bool changing_room() const;

    /// Plays the shots in order, above all other cameras, and then hands back.
    Status play(std::span<const Shot> shots);
    /// Ends the sequence now.
    Status skip(double blend = 0);
    /// The index of the shot that is playing.
    [[nodiscard]] std::optional<std::size_t> shot() const;

    /// `fade` and `bars` go from where they are, and may be called every frame. A flash starts full and dies away.
    Status fade(double to, double seconds);
    Status flash(double strength, double seconds);
    Status bars(double to, double seconds);
    [[nodiscard]] Effects effects() const;

    /// Makes the next update put every camera straight on its target, and end all blends.
    void cut();
    /// Moves every entity and camera: for a new origin. Zones and bounds stay where they are.
    Status warp(Vec2 delta);
    /// These are the commands of `Camera`, for whichever camera is live now or later. They return the live
    /// camera's status. A zone that is entered later still has the zoom and the angle that it names.
    Status set_zoom(double zoom);
    Status set_angle(double radians);
    Status zoom_at(Vec2 px, double factor);
    Status set_lead(Vec2 px);
    Status pan(Vec2 px);
    Status grab(Vec2 px);
    Status drag(Vec2 px);
    void release();
    Status edge_pan(std::optional<Vec2> cursor);
    Status pinch(const Pinch& fingers);
    Status frame(const Box& box, double seconds = 0.5, Pair padding = 0);
    Status set_bounds(const Box& box, double seconds = 0);
    Status clear_bounds(double seconds = 0);
    Status hold_room(bool held);
    Status add_trauma(double amount);
    Status add_trauma(double amount, Vec2 source, double radius);
    Status kick(Vec2 px);
    Status resize(Vec2 size);

    /// The whole scene, rigs and running blends included. Restoring it replays bit for bit.
    [[nodiscard]] SceneState state() const;
    /// As above, reusing the memory of an earlier state.
    void state(SceneState& into) const;
    void restore(const SceneState& state);

private:
    friend struct detail::SceneData;
    /// Owned. It is not a `unique_ptr`, since <memory> doubles what this header costs to compile.
    detail::SceneData* data_;
};

class SceneState {
    friend class Scene;
    Scene copy_;
};

} // namespace leash
