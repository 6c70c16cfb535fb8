#pragma once

#include "geometry/easing.hpp"
#include "region/keeper.hpp"

// This is what makes the camera's path the same at any frame rate. Time is cut into pieces by the motion and not by the
// frames: a piece begins where a target changes velocity, at a command, at a door, and when the last piece reaches
// its full length. A frame that ends inside a piece shows that piece so far. If the targets then go straight on, the
// next frame runs the same piece again, for longer.

namespace leash::detail {

/// Seconds. The stages are nearly exact over a piece this long. Only steering round corners needs shorter ones.
inline constexpr double long_piece = 1.0 / 30;

inline double piece_length(const Pace& pace) { return pace.long_piece ? long_piece : short_piece; }

/// An update's seconds of game time and of unscaled time.
struct Step {
    double dt = 0;
    double real_dt = 0;

    [[nodiscard]] bool usable() const { return usable_time(dt) && usable_time(real_dt); }
    /// The time that slides run on. It is the longer of the two, so that a slide ends even in a frozen world.
    [[nodiscard]] double length() const { return std::max(dt, real_dt); }
    [[nodiscard]] Step part(double share) const { return {dt * share, real_dt * share}; }
};

/// Begins a new piece if the gauge's velocity or the game's time scale has changed. The tolerance is for positions and
/// times that a game has rounded.
inline void keep_pace(Pace& pace, Vec2 gauge, Step step, double zoom) {
    const Vec2 velocity = (gauge - pace.gauge) / std::max(step.length(), instant);
    const double time_lead = (step.dt - step.real_dt) / step.length();
    const bool turned = larger(abs(velocity - pace.velocity)) > 0.1 / zoom + 1e-3 * larger(abs(velocity));
    if (turned || std::abs(time_lead - pace.time_lead) > 1e-3) pace.into_piece = 0;
    pace.velocity = velocity;
    pace.time_lead = time_lead;
}

/// Goes through a step, one piece or part of a piece at a time. Times are seconds from the step's start.
class Pieces {
public:
    /// Goes through the first `share` of a step. A step of many seconds takes longer pieces, since the smoothers are
    /// exact for any length. That goes by the whole step, or a scene that runs it in many parts would take seconds.
    Pieces(double& into_piece, double seconds, double share = 1, double longest = short_piece)
        : into_piece_(into_piece), end_(seconds * share), shortest_(seconds * (1.0 / 1024)) {
        set_longest(longest);
        if (into_piece_ < 0 || into_piece_ >= longest_) into_piece_ = 0;
    }

    /// Moves `from` and `to` on to the next piece or part of one. False if the step is over.
    bool next() {
        if (to > from) into_piece_ = full_ ? 0 : into_piece_ + to - from;
        from = to;
        find_end();
        return from < end_;
    }
    /// Sets the length of a piece that has just begun, and of those after it.
    void last(double seconds) {
        set_longest(seconds);
        find_end();
    }
    /// Ends the piece early, at this time. A teleport across a grid has countless doors, so only so many are heeded.
    void cut(double time) {
        if (++cuts_ <= 64) to = std::max(time, std::nextafter(from, infinity));
        full_ = true;
    }

    /// Whether `from` is the start of its piece, and whether `to` is the end.
    [[nodiscard]] bool begins() const { return into_piece_ == 0; }
    [[nodiscard]] bool ends() const { return full_; }
    /// From the piece's start to `to`.
    [[nodiscard]] double elapsed() const { return into_piece_ + to - from; }

    double from = 0;
    double to = 0;

private:
    void set_longest(double seconds) { longest_ = std::max(seconds, shortest_); }
    void find_end() {
        const double left = longest_ - into_piece_;
        // A frame that ends within rounding error of a piece's end takes no extra piece.
        full_ = end_ - from > left - rounding;
        to = end_ - from < left + rounding ? end_ : from + left;
    }

    /// Seconds. Recordings often have times in whole microseconds.
    static constexpr double rounding = 4e-6;
    double& into_piece_;
    double end_;
    double shortest_;
    double longest_ = 0;
    int cuts_ = 0;
    bool full_ = false;
};

/// If a target that moves from `from` to `to` changes rooms, ends the piece at the door and returns true.
inline bool cut_at_door(const Bounds& bounds, const RegionChoice& choice, const Optics& optics, Vec2 from, Vec2 to,
                        Pieces& pieces) {
    if (!leaves_room(bounds, choice, optics, to)) return false;
    pieces.cut(mix(pieces.from, pieces.to, share_at_door(bounds, choice, optics, from, to)));
    return true;
}

} // namespace leash::detail
