#pragma once

#include <leash/io/rig_file.hpp>

#include <memory>

//     leash::io::RigWatcher watcher("player.toml");
//     // every frame
//     if (watcher.poll(dt)) camera.set_rig(watcher.file()->rig);

namespace leash::io {

/// Reloads a rig file when it or its level changes. It starts no thread and reads no clock.
class RigWatcher {
public:
    /// Loads the file now.
    explicit RigWatcher(std::filesystem::path path);
    RigWatcher(RigWatcher&&) noexcept;
    RigWatcher& operator=(RigWatcher&&) noexcept;
    ~RigWatcher();

    /// Call it every frame with the unscaled time. True when `file()` is new. It looks at the disk ten times a second,
    /// and takes a change once two looks agree, so that a file is not read while it is being written.
    bool poll(double real_dt);

    /// The last version that was right, or null if none has been.
    [[nodiscard]] const RigFile* file() const;
    /// Why the version on the disk is not in use, while it is not.
    [[nodiscard]] const std::optional<Error>& error() const;

private:
    struct Data;
    std::unique_ptr<Data> data_;
};

} // namespace leash::io
