#include <leash/io/level.hpp>

#include "io/rigs.hpp"

#ifdef __linux__
#include <csignal>
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>
#endif

namespace leash::test {
namespace {

namespace fs = std::filesystem;

class Files : public InFolder {
protected:
    Files() { put("old", "kept"); }

    void expect_untouched() const {
        EXPECT_EQ(get("old"), "kept");
        EXPECT_EQ(std::distance(fs::directory_iterator(folder), {}), 1);
    }
};

TEST_F(Files, OneThatCannotBeReadOrIsTooLargeSaysWhy) {
    EXPECT_HAS(error_of(io::load_rig(folder / "none")), "none: cannot be read: ");
    EXPECT_HAS(error_of(io::load_level(folder)), "it is a folder");
    fs::resize_file(folder / "old", (256 << 20) + 1);
    EXPECT_HAS(error_of(io::load_rig(folder / "old")), "larger than 16 MB");
    EXPECT_HAS(error_of(io::load_level(folder / "old")), "larger than 256 MB");
}

TEST_F(Files, AWriterThatFailsLeavesTheOldFileAndNoOther) {
    const auto failing = [&](std::ostream& out) {
        out << "half" << std::flush;
        EXPECT_EQ(get("old"), "kept");
        return Error{.message = "bad row"};
    };
    EXPECT_EQ(error_of(io::replace_file(folder / "old", failing)), "bad row");
    EXPECT_EQ(error_of(io::replace_file(folder / "new", failing)), "bad row");
    EXPECT_HAS(error_of(io::replace_file(folder / "no/new", "text")), "new: cannot be written: ");
    EXPECT_HAS(error_of(io::replace_file(folder, "text")), "cannot be written");
    expect_untouched();
}

#ifdef __linux__
TEST_F(Files, ADiskThatFillsLeavesTheOldFile) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit small{1000, before.rlim_max};
    const auto handler = std::signal(SIGXFSZ, SIG_IGN);
    for (const std::size_t size : {1001, 100'000}) {
        setrlimit(RLIMIT_FSIZE, &small);
        const auto error = io::replace_file(folder / "old", std::string(size, 'x'));
        setrlimit(RLIMIT_FSIZE, &before);
        EXPECT_HAS(error_of(error), "old: cannot be written: File too large");
    }
    std::signal(SIGXFSZ, handler);
    expect_untouched();
}

TEST_F(Files, ReplacingKeepsPermissionsAndLinks) {
    fs::permissions(folder / "old", fs::perms(0640));
    fs::create_symlink("old", folder / "link");
    fs::create_symlink("later", folder / "dangling");
    fs::create_symlink("loop", folder / "loop");
    EXPECT_EQ(error_of(io::replace_file(folder / "link", "new")) +
                  error_of(io::replace_file(folder / "dangling", "made")),
              "");
    EXPECT_EQ(get("old") + get("later"), "newmade");
    EXPECT_TRUE(fs::is_symlink(folder / "link"));
    EXPECT_EQ(fs::status(folder / "old").permissions(), fs::perms(0640));
    EXPECT_HAS(error_of(io::replace_file(folder / "loop", "")), "cannot be written");
}

TEST_F(Files, APipeOrAnOpenDescriptorIsWrittenDirectly) {
    ASSERT_EQ(mkfifo((folder / "pipe").c_str(), 0600), 0);
    const int pipe = open((folder / "pipe").c_str(), O_RDONLY | O_NONBLOCK);
    EXPECT_EQ(error_of(io::replace_file(folder / "pipe", "abc")), "");
    char got[8]{};
    EXPECT_EQ(read(pipe, got, sizeof got), 3);
    close(pipe);

    // As /dev/stdout is under `>> old`.
    const int appended = open((folder / "old").c_str(), O_WRONLY | O_APPEND);
    EXPECT_EQ(error_of(io::replace_file("/dev/fd/" + std::to_string(appended), " and more")), "");
    close(appended);
    EXPECT_EQ(get("old"), "kept and more");
}
#endif

} // namespace
} // namespace leash::test
