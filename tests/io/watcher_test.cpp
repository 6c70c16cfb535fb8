#include <leash/io/watcher.hpp>

#include "io/rigs.hpp"

namespace leash::test {
namespace {

using Watcher = InFolder;

/// How many times the watcher had something new.
int reloads(io::RigWatcher& watcher, double seconds = 0.5) {
    int count = 0;
    for (int frame = 0; frame < seconds * 60; ++frame) count += watcher.poll(1.0 / 60) ? 1 : 0;
    return count;
}

TEST_F(Watcher, TakesEachChangeOnce) {
    put("r.toml", sized + "lens.zoom = 2\n");
    io::RigWatcher watcher(folder / "r.toml");
    EXPECT_EQ(reloads(watcher), 0);
    const auto time = std::filesystem::last_write_time(folder / "r.toml");
    put("r.toml", sized + "lens.zoom = 3\n");
    std::filesystem::last_write_time(folder / "r.toml", time);
    EXPECT_EQ(reloads(watcher), 1);
    EXPECT_EQ(watcher.file()->rig.lens.zoom, 3);
}

TEST_F(Watcher, EveryHalfSavedFileKeepsTheRunningRig) {
    const std::string whole = sized + "lens.zoom = 25\nfollow.slack = 90\n";
    put("r.toml", whole);
    io::RigWatcher watcher(folder / "r.toml");
    for (std::size_t size = 0; size + 1 < whole.size(); ++size) {
        put("r.toml", whole.substr(0, size));
        EXPECT_EQ(reloads(watcher), 0) << size;
        EXPECT_HAS(error_of(watcher.error()), "r.toml");
    }
    put("r.toml", sized + "lens.zoom = 3");
    EXPECT_EQ(reloads(watcher), 0);
    std::filesystem::remove(folder / "r.toml");
    EXPECT_EQ(reloads(watcher), 0);
    EXPECT_EQ(watcher.file()->rig.follow.slack.left, 90);
    put("r.toml", whole);
    EXPECT_EQ(reloads(watcher), 1);
    EXPECT_FALSE(watcher.error());
}

TEST_F(Watcher, LinesDeletedFromTheEndAreTakenAfterAWait) {
    put("r.toml", sized + "lens.zoom = 2\n");
    io::RigWatcher watcher(folder / "r.toml");
    put("r.toml", sized);
    EXPECT_EQ(reloads(watcher, 1.9), 0);
    EXPECT_EQ(reloads(watcher, 1), 1);
    EXPECT_EQ(watcher.file()->rig.lens.zoom, 1);
}

TEST_F(Watcher, WatchesTheLevelEvenBeforeItExists) {
    put("r.toml", sized + "bounds.level = 'm.tmx'\n");
    io::RigWatcher watcher(folder / "r.toml");
    EXPECT_TRUE(!watcher.file() && watcher.error());
    put("m.tmx", small_map);
    EXPECT_EQ(reloads(watcher), 1);
    put("m.tmx", "<map width='2' height='2' tilewidth='8' tileheight='8'/>");
    EXPECT_EQ(reloads(watcher), 1);
    EXPECT_EQ(watcher.file()->rig.bounds.rect, (Box{0, 0, 16, 16}));
}

} // namespace
} // namespace leash::test
