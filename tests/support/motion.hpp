#pragma once

#include <leash/entity.hpp>

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace leash::test {

struct RecordedFrame {
    double t = 0;
    /// Ids are the file's, plus 1.
    std::vector<Entity> targets;
};

/// Reads a clean `t,x,y` or `t,id,x,y` recording, for tests of the core, which do not link the real reader.
inline std::vector<RecordedFrame> read_motion(const std::filesystem::path& path) {
    std::ifstream file(path);
    std::string header;
    std::getline(file, header);
    std::vector<RecordedFrame> frames;
    char comma = 0;
    for (double t = 0; file >> t;) {
        Entity target;
        if (header == "t,id,x,y") file >> comma >> target.id;
        file >> comma >> target.position.x >> comma >> target.position.y;
        ++target.id;
        if (frames.empty() || frames.back().t != t) frames.push_back({t, {}});
        frames.back().targets.push_back(target);
    }
    return frames;
}

} // namespace leash::test
