#pragma once

#include "model/terrain.hpp"
#include "playback/motion.hpp"

#include <leash/io/level.hpp>
#include <leash/io/rig_file.hpp>

// The place that the cameras look at, and what happens in it when nobody plays.

namespace leash::studio {

/// How a scene is played.
enum class Play : std::uint8_t {
    walk,  ///< Seen from above.
    jump,  ///< Seen from the side, under gravity.
    split, ///< Two players seen from above, on a split screen.
    hand,  ///< A free camera that the mouse drags. A frame's one "target" is the cursor in view px, `grounded` while
           ///< its button is down, and a zoom command is a factor by which to zoom at the cursor.
};

/// The art style. A "plan" is a plain line drawing on a grid, used for the user's own files.
enum class Look : std::uint8_t { plan, meadow, hills, cave, halls, space };

/// A place on a route.
struct Stop {
    /// An actor's middle or, under gravity, its feet.
    Vec2 at{};
    /// Seconds to stand there.
    double wait = 0;
    /// For `Play::hand`: the cursor moves to this stop with its button down.
    bool held = false;
};
using Route = std::vector<Stop>;

struct Cue {
    double time = 0;
    playback::Commands commands{};
};

struct Disc {
    Vec2 middle{};
    double radius = 0;
};

/// A decoration, such as a tree or a crystal, depending on the `Look`. `chance` is a random number that picks which.
struct Prop {
    Vec2 at{};
    std::uint64_t chance = 0;
};

/// A line of a plan: a recorded target's path, the ground that it stood on, or an edge of a level's shape.
struct Line {
    enum class Kind : std::uint8_t { path, ground, shape };
    Vec2 from{};
    Vec2 to{};
    Kind kind = Kind::path;
    /// For a path, the time in the recording.
    double time = 0;
};

struct World {
    Play play = Play::walk;
    Look look = Look::plan;
    Box box{};
    /// Actors cannot leave `box`, except along an axis that wraps.
    bool fenced = true;
    Vec2 wrap{};
    bool y_up = false;
    Vec2 actor_size{24, 28};
    /// World units a second.
    double speed = 220;
    /// The height of a jump, as a multiple of `usual_jump`.
    double jump = 1;
    /// A user's level. It is drawn in place of the look.
    std::shared_ptr<const Terrain> terrain{};

    /// One for each actor.
    std::vector<Route> routes{};
    /// The actors stand at the starts of their routes until the user steers them.
    bool waits = false;
    std::vector<Cue> cues{};
    /// Under gravity, those that satisfy `is_ledge` are one-way platforms.
    std::vector<Box> solids{};

    std::vector<Box> floors{};
    /// A dirt road or, in a cave, all that is not rock.
    std::vector<Disc> trail{};
    std::vector<Prop> props{};
    std::vector<Vec2> landmarks{};
    std::vector<Line> lines{};
};

inline constexpr double usual_jump = 84;

/// The way that things fall, under gravity.
inline Vec2 down_in(const World& world) { return {0, world.y_up ? -1 : 1}; }
inline bool is_ledge(const Box& solid) { return solid.size().y <= 16; }

/// Adds the scenery that suits the look, the routes and the rig: floors, walls, a trail, props and landmarks.
void furnish(World& world, const io::RigFile& file);

/// A plan on which one actor visits what the rig file has: its rooms, zones, rail, attractors or bounds. A rig with
/// platform snap gets ledges to jump on instead.
World tour_of(const io::RigFile& file);
/// Adds a level's terrain to the world, with a player who is sized to its tiles and waits for input.
void settle_in(World& world, std::shared_ptr<const Terrain> terrain, const Rig& rig, std::optional<Play> play);
/// A plan of where a recording's targets go, and of the ground that they stand on.
World plan_of(const std::vector<playback::Frame>& frames, const Rig& rig);
void add_shapes(World& world, const io::Level& level);

} // namespace leash::studio
