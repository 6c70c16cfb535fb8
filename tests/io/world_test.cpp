#include "io/folder.hpp"

#include <leash/io/level.hpp>

namespace leash::test {
namespace {

std::string small_map(int across, const std::string& inside = "") {
    return "<map width='" + std::to_string(across) + "' height='10' tilewidth='16' tileheight='16'>" + inside +
           "</map>";
}

std::string boxes_of(const io::Level& level) {
    std::ostringstream text;
    for (const io::Shape& shape : level.shapes)
        text << shape.name << ' ' << shape.box.left << ' ' << shape.box.top << ' ' << shape.box.right << ' '
             << shape.box.bottom << "; ";
    return text.str();
}

class TiledWorld : public InFolder {
protected:
    TiledWorld() {
        put("west.tmx", small_map(20));
        put("east.tmx",
            small_map(
                30, "<objectgroup name='c'><object id='4' name='o' x='1' y='2' width='3' height='4'/></objectgroup>"));
        put("w.world", listed);
    }
    [[nodiscard]] io::Result<io::Level> load(const io::LevelOptions& options = {}) const {
        return io::load_level(folder / "w.world", options);
    }

    const std::string listed = R"({"maps": [{"fileName": "west.tmx", "x": -320, "y": 0, "width": 1, "height": 1},
        {"fileName": "east.tmx", "x": 0, "y": 40}], "type": "world"})";
};

TEST_F(TiledWorld, GivesARoomForEachMapHoweverItWasSaved) {
    std::string windows = "\xEF\xBB\xBF" + listed;
    windows.replace(windows.find('\n'), 1, "\r\n");
    for (const std::string& text : {listed, windows}) {
        put("w.world", text);
        EXPECT_EQ(boxes_of(*load()), "west -320 0 0 160; east 0 40 480 200; ");
    }
    EXPECT_EQ(load()->files.size(), 3);
    EXPECT_EQ(boxes_of(*load({.y_up = true})), "west -320 -160 0 0; east 0 -200 480 -40; ");
}

TEST_F(TiledWorld, ALayerComesFromEachMapThatHasItAndOneMapMayStandAtTheOrigin) {
    EXPECT_EQ(boxes_of(*load({.layer = "c"})), "o 1 42 4 46; ");
    EXPECT_EQ(boxes_of(*load({.layer = "c", .only = "east"})), "o 1 2 4 6; ");
    EXPECT_EQ(boxes_of(*load({.only = "west.tmx"})), "west 0 0 320 160; ");
    EXPECT_HAS(error_of(load({.only = "north"})), "no map \"north\"; there are \"west\", \"east\"");
    EXPECT_HAS(error_of(load({.layer = "d"})), "no object layer \"d\"; there are \"c\"");
}

TEST_F(TiledWorld, APatternPlacesMapsByTheNumbersInTheirNames) {
    put("m_-1_02.tmx", small_map(20));
    put("m_3_0.tmx", small_map(20));
    put("w.world",
        R"({"patterns": [{"regexp": "m_(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 320, "multiplierY": -160, "offsetX": 5}]})");
    EXPECT_EQ(boxes_of(*load()), "m_-1_02 -315 -320 5 -160; m_3_0 965 0 1285 160; ");
    for (const auto& [regexp, words] :
         {std::pair{"m_(", "not a regular expression"}, {"m_(.)", "two groups"}, {"(x)(y)", "no file"}}) {
        put("w.world", std::string(R"({"patterns": [{"regexp": ")") + regexp + "\"}]}");
        EXPECT_HAS(error_of(load()), words);
    }
}

TEST_F(TiledWorld, AMissingMapIsNamed) {
    std::filesystem::remove(folder / "east.tmx");
    EXPECT_HAS(error_of(load()), "w.world:2: the map \"east.tmx\"");
    put("east.tmx", listed);
    EXPECT_HAS(error_of(load()), "is not a Tiled map");
}

} // namespace
} // namespace leash::test
