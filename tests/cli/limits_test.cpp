#include "cli/program.hpp"

#include <format>

namespace leash::test {
namespace {

// Caps on seconds and on kB of memory. ASan reserves terabytes of addresses, so it gets only the first.
#if defined(LEASH_SANITIZED)
constexpr const char* capped = "ulimit -t 120; ";
#else
constexpr const char* capped = "ulimit -t 20; ulimit -v 1500000; ";
#endif

class Limits : public Program {
protected:
    /// The command takes the file when it is `under`, and refuses it with these words when it is `over`.
    void expect_limit(const std::string& command, const std::string& name, const std::string& under,
                      const std::string& over, std::string_view words) const {
        write(name, under);
        EXPECT_NE(output(capped + command), "");
        write(name, over);
        expect_failure(capped + command, 1, words);
    }
    void expect_motion_limit(const std::string& under, const std::string& over, std::string_view words) const {
        expect_limit("leash trace rig.toml m.csv", "m.csv", under, over, words);
    }
    void expect_rig_limit(const std::string& under, const std::string& over, std::string_view words) const {
        const std::string view = "view.size = [640, 480]\n";
        expect_limit("leash check rig.toml", "rig.toml", view + under, view + over, words);
    }
};

TEST_F(Limits, ACoordinate) {
    expect_motion_limit("t,x,y\n0,1e12,-1e12\n", "t,x,y\n0,0,-1000000000001\n", "1e12");
    expect_rig_limit("follow.start = [1e12, 0]", "follow.start = [1000000000001, 0]", "1e12");
}

TEST_F(Limits, Zoom) {
    expect_motion_limit("t,x,y,zoom\n0,0,0,1e6\n", "t,x,y,zoom\n0,0,0,1000001\n", "1e-6 to");
    expect_motion_limit("t,x,y,zoom\n0,0,0,1e-6\n", "t,x,y,zoom\n0,0,0,0.99e-6\n", "1e-6 to");
    expect_rig_limit("lens.zoom = 1e-6", "lens.zoom = 0.99e-6", "1e-6 to");
}

TEST_F(Limits, ALineOfMotion) {
    const auto motion = [](std::size_t bytes) { return "t,x,y,note\r\n0,0,0," + std::string(bytes - 6, 'n') + "\r\n"; };
    expect_motion_limit(motion(65'536), motion(65'537), "m.csv:2: the line is longer than the limit of 64 kB");
    expect_failure("leash trace rig.toml /dev/zero", 1, "64 kB");
}

TEST_F(Limits, LinesKeepTheirNumbersWhereverAReadEnds) {
    for (std::size_t padding = 65'520; padding < 65'526; ++padding) {
        write("m.csv", "t,x,y,\r\n0,0,0," + std::string(padding, ' ') + "\r\n1,0,0\r\n2,bad,0\r\n");
        expect_failure("leash trace rig.toml m.csv", 1, "m.csv:4: ");
    }
}

TEST_F(Limits, TargetsInAFrame) {
    std::string crowd = "t,id,x,y\n";
    for (int i = 0; i < 2048; ++i) crowd += std::format("{},{},{},0\n", i / 1024, i, i);
    expect_motion_limit(crowd, crowd + "1,more,0,0\n",
                        "m.csv:2050: the frame at t = 1 has more than the limit of 1024");
}

TEST_F(Limits, TheSizeOfARig) {
    const auto comment = [](std::size_t file_bytes) { return '#' + std::string(file_bytes - 24, ' '); };
    expect_rig_limit(comment(16 << 20), comment((16 << 20) + 1), "16 MB");
}

TEST_F(Limits, TheSizeOfALevel) {
    write("map.tmx", "");
    std::filesystem::resize_file(path("map.tmx"), (256 << 20) + 1);
    expect_failure("leash level map.tmx", 1, "256 MB");
}

TEST_F(Limits, PointsOfAPolygon) {
    std::string zigzag;
    for (int i = 0; i < 999'998; ++i) zigzag += std::to_string(i) + (i % 2 == 0 ? ",0 " : ",1 ");
    const auto map = [&](const char* corners) {
        return R"(<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
                  <objectgroup name="cave"><object id="1" x="0" y="0"><polygon points=")" +
               zigzag + corners + "\"/></object></objectgroup></map>";
    };
    write("rig.toml", "view.size = [640, 480]\nbounds = {level = 'map.tmx', layer = 'cave'}\n");
    expect_limit("leash check rig.toml", "map.tmx", map("999999,900 0,900"), map("999999,900 5,901 0,900"), "000");
}

TEST_F(Limits, Nesting) {
    const auto map = [](std::size_t levels) {
        return R"({"type": "map", "orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 8, "tileheight": 8,
                   "layers": [], "deep": )" +
               std::string(levels - 1, '[') + std::string(levels - 1, ']') + '}';
    };
    expect_limit("leash level map.tmj", "map.tmj", map(64), map(65), "64");
    write("rig.toml", "deep = " + std::string(65, '[') + std::string(65, ']'));
    expect_failure("leash check rig.toml", 1, "64");
}

} // namespace
} // namespace leash::test
