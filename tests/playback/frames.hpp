#pragma once

#include "playback/player.hpp"

#include <gtest/gtest.h>

namespace leash::test {

/// Every frame of a motion that is expected to be good.
inline std::vector<playback::Frame> frames_of(std::string_view csv, std::optional<double> fps = {}) {
    std::vector<playback::Frame> frames;
    const playback::FrameSink keep = [&](const playback::Frame& frame) {
        frames.push_back(frame);
        return std::optional<Error>();
    };
    const auto error = playback::parse_motion(csv, fps ? playback::resampled(*fps, keep) : keep);
    EXPECT_FALSE(error) << error->text();
    return frames;
}

/// The view in each frame that is shown.
inline std::vector<View> views_of(const io::RigFile& file, const std::vector<playback::Frame>& frames) {
    playback::Player player(file);
    std::vector<View> views;
    for (const playback::Frame& frame : frames) {
        const auto error = player.play(frame);
        EXPECT_FALSE(error) << error->text();
        if (frame.shown) views.push_back(player.view());
    }
    return views;
}

} // namespace leash::test
