#pragma once

#include "playback/frames.hpp"
#include "playback/tune.hpp"
#include "support/data.hpp"

namespace leash::test {

/// One target at `path(t)`, from 0 to `seconds`.
template <class Path>
playback::Motion sampled(double seconds, double fps, Path path) {
    playback::Motion motion{"sampled"};
    for (int i = 0; i <= seconds * fps; ++i) motion.frames.push_back({i / fps, {{.position = path(i / fps), .id = 1}}});
    return motion;
}

inline playback::Motion recorded(const char* name) { return *playback::load_motion(data_folder() / "motion" / name); }

inline playback::Report report_on(const std::string& rig, const playback::Motion& motion) {
    return *playback::measure(*io::parse_rig(rig), motion);
}

} // namespace leash::test
