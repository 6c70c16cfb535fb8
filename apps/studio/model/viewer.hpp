#pragma once

#include "model/world.hpp"
#include "playback/player.hpp"

#include <leash/overlay.hpp>
#include <leash/split.hpp>

namespace leash::studio {

/// A rig file's cameras, behind one interface for every `Play` mode. A copy resumes from the same moment.
class Viewer {
public:
    Viewer(const io::RigFile& file, Play play);

    [[nodiscard]] std::optional<Error> play(const playback::Frame& frame);

    /// Unless the mode is `Play::split`, the result is always `joined`, and only the first pane's view is set.
    [[nodiscard]] SplitView seen() const;
    [[nodiscard]] View steady_view() const;
    /// Inspects the live camera. A split screen gives nothing.
    [[nodiscard]] std::optional<Inspection> inspect() const;
    void draw(const Overlay& overlay, Painter& painter, const View& into) const;

private:
    void play_hand(const playback::Frame& frame, double dt);
    void play_split(const playback::Frame& frame, double dt);

    /// Exactly one of these three is set.
    std::optional<playback::Player> player_;
    std::optional<Camera> free_;
    std::optional<Split> split_;
    std::optional<Error> refusal_;
    double time_ = 0;
    bool held_ = false;
};

} // namespace leash::studio
