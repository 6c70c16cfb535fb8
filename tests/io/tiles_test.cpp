#include "io/folder.hpp"

#include <leash/io/level.hpp>

#include <cstdlib>

namespace leash::test {
namespace {

/// Each cell as "column,row:tileset id flips".
std::string cells_of(const io::TileLayer& layer) {
    std::string text;
    for (const Cell cell : layer.painted()) {
        const auto tile = layer.at(cell.column, cell.row);
        if (!tile) continue;
        text += std::to_string(cell.column) + ',' + std::to_string(cell.row) + ':' +
                (tile->tileset ? tile->tileset->name : "") + std::to_string(tile->id) + (tile->flip_x ? "x" : "") +
                (tile->flip_y ? "y" : "") + (tile->flip_diagonal ? "d" : "") + ' ';
    }
    return text;
}

const char* const six_cells = "0,0:a0 2,0:a1x 0,1:a2yd 2,1:b0 ";

std::string map_with(const std::string& data, const std::string& header = "") {
    return "<map orientation='orthogonal' width='3' height='2' tilewidth='16' tileheight='8' " + header + R"(>
        <tileset firstgid='1' name='a' tilewidth='16' tileheight='8' columns='2' tilecount='4' margin='1' spacing='2'>
        <image source='a.png' width='36' height='20'/></tileset>
        <tileset firstgid='5' name='b' tilewidth='16' tileheight='8' columns='1' tilecount='1'>
        <image source='b.png' width='16' height='8'/></tileset>
        <group name='g' offsetx='5' parallaxx='0.5'><layer name='ground' width='3' height='2' offsety='7'>)" +
           data + "</layer></group></map>";
}

const std::array<std::string, 6> encodings{
    "<data encoding='csv'>\n1,0,2147483650,\r\n1610612739,0,5\n</data>",
    "<data><tile gid='1'/><tile/><tile gid='2147483650'/><tile gid='1610612739'/><tile/><tile gid='5'/></data>",
    "<data encoding='base64'>\n AQAAAAAAAAACAACAAwAAYAAAAAAFAAAA\n</data>",
    "<data encoding='base64' compression='zlib'>eJxjZIAAJgaGBmYGhgQQmxWIAQpoAOw=</data>",
    "<data encoding='base64' compression='gzip'>H4sIAAAAAAACA2NkgAAmBoYGZgaGBBCbFYgBFQwNGRgAAAA=</data>",
    "<data encoding='base64' compression='zstd'>KLUv/SAYwQAAAQAAAAAAAAACAACAAwAAYAAAAAAFAAAA</data>"};

io::Result<io::Level> with_tiles(const std::string& text, bool y_up = false) {
    return io::parse_level(text, "maps/level", {.y_up = y_up, .tiles = true});
}

TEST(Tiles, EveryEncodingGivesTheSameCells) {
    for (const std::string& data : encodings) {
        EXPECT_EQ(cells_of(with_tiles(map_with(data))->tiles.at(0)), six_cells) << data;
        EXPECT_EQ(cells_of(with_tiles("\xEF\xBB\xBF" + map_with(data))->tiles.at(0)), six_cells) << data;
    }
}

TEST(Tiles, AreReadOnlyWhenAskedFor) {
    const auto level = io::parse_level(map_with("<data encoding='csv'>broken</data>"));
    EXPECT_TRUE(level && level->tiles.empty());
}

TEST(Tiles, ALayerKnowsWhereItIsAndWhereItsPicturesAre) {
    const io::TileLayer layer = with_tiles(map_with(encodings[0]))->tiles.at(0);
    EXPECT_TRUE(layer.name == "g/ground" && layer.parallax == Vec2(0.5, 1));
    EXPECT_EQ(layer.box_of(2, 1), (Box{37, 15, 53, 23}));
    const Cells under = layer.under({30, -100, 1e9, 15});
    EXPECT_EQ((std::array{under.left, under.top, under.right, under.bottom}),
              (std::array<std::int64_t, 4>{1, 0, 3, 1}));
    EXPECT_EQ(layer.tilesets->at(0).image_of(3), "maps/a.png");
    EXPECT_EQ(layer.tilesets->at(0).part_of(3), (Box{19, 11, 35, 19}));
    EXPECT_EQ(with_tiles(map_with(encodings[0]), true)->tiles.at(0).box_of(2, 1), (Box{37, -7, 53, 1}));
}

TEST(Tiles, ATilesOffsetIncludesItsTilesets) {
    std::string map = map_with(encodings[0]);
    map.insert(map.find("<image source='b.png'"), "<tileoffset x='3' y='4'/>");
    const auto offset = [&](int column, bool y_up) {
        return with_tiles(map, y_up)->tiles.at(0).at(column, 1).value_or(io::Tile{.offset = {9, 9}}).offset;
    };
    EXPECT_EQ(offset(0, false), Vec2());
    EXPECT_EQ(offset(2, false), Vec2(3, 4));
    EXPECT_EQ(offset(2, true), Vec2(3, -4));
}

TEST(Tiles, DataThatIsCutOffAnywhereIsRefusedWithTheLayersName) {
    for (const std::string& data : {encodings[0], encodings[2], encodings[3], encodings[4], encodings[5]}) {
        const std::size_t start = data.find('>') + 1;
        for (std::size_t end = start; end < data.find_last_not_of("=\n", data.rfind('<') - 1); ++end)
            EXPECT_HAS(error_of(with_tiles(map_with(data.substr(0, end) + "</data>"))), "\"g/ground\" is cut off");
    }
    EXPECT_HAS(error_of(with_tiles(map_with("<data encoding='csv'>1,2,3,4,5,6,7</data>"))), "more than the 6 cells");
    EXPECT_HAS(error_of(with_tiles(map_with("<data encoding='csv'>1,2,-3,4,5,6</data>"))), "\"-3\" where");
    EXPECT_HAS(error_of(with_tiles(map_with("<data encoding='base64'>no!</data>"))), "is not base64");
}

TEST(Tiles, DataThatInflatesPastItsLayerIsRefused) {
    for (std::size_t packed = 3; packed < encodings.size(); ++packed) {
        std::string map = map_with(encodings[packed]);
        map.replace(map.find("width='3' height='2' offsety"), 9, "width='1'");
        EXPECT_HAS(error_of(with_tiles(map)), "\"g/ground\" has more than the 2 cells");
    }
    std::string huge = map_with(encodings[3]);
    huge.replace(huge.find("width='3' height='2' offsety"), 9, "width='900000000'");
    EXPECT_HAS(error_of(with_tiles(huge)), "which is the limit");
}

TEST(Tiles, AnOldTilesetTellsItsColumnsByTheWidthOfItsImage) {
    std::string map = map_with(encodings[0]);
    map.erase(map.find("columns='2'"), 11);
    EXPECT_EQ(with_tiles(map)->tiles.at(0).tilesets->front().part_of(3), (Box{19, 11, 35, 19}));
}

TEST(Tiles, LdtkGivesValuesAndStackedTilesFromTheFarthestLayer) {
    const auto level =
        with_tiles(R"({"defs": {"tilesets": [{"uid": 9, "identifier": "t", "relPath": "t.png", "__cWid": 4,
        "tileGridSize": 8}], "layers": [{"uid": 1, "intGridValues": [{"value": 2, "color": "#102030"}]}]},
        "levels": [{"identifier": "a", "worldX": 100, "worldY": 50, "pxWid": 24, "pxHei": 16, "layerInstances": [
        {"__identifier": "Walls", "__type": "IntGrid", "__gridSize": 8, "__cWid": 3, "__cHei": 2, "layerDefUid": 1,
         "__tilesetDefUid": 9, "intGridCsv": [0, 2, 0, 0, 0, 1],
         "autoLayerTiles": [{"px": [8, 0], "src": [8, 8], "f": 1, "t": 5}, {"px": [8, 0], "src": [0, 0], "f": 2, "t": 0}]},
        {"__identifier": "Back", "__type": "Tiles", "__gridSize": 8, "__tilesetDefUid": 9, "__pxTotalOffsetX": 3,
         "gridTiles": [{"px": [14, 9], "src": [24, 8], "f": 0}]}]}]})");
    std::string all;
    for (const io::TileLayer& layer : level->tiles) all += layer.name + ' ' + cells_of(layer);
    EXPECT_EQ(all, "Back 2,1:t7 Walls 1,0:2 2,1:1 Walls 1,0:t5x Walls 1,0:t0y ");
    EXPECT_EQ(level->tiles.at(0).box_of(2, 1), (Box{119, 58, 127, 66}));
    EXPECT_EQ(level->tiles.at(0).at(2, 1).value_or(io::Tile{}).offset, Vec2(-2, 1));
    EXPECT_EQ(level->tiles.at(1).colours.at(2), 0x102030);
}

class WrittenByTiled : public InFolder {
protected:
    void SetUp() override {
        if (std::system("command -v tiled >/dev/null") != 0 && !std::getenv("CI")) GTEST_SKIP() << "it needs Tiled";
    }

    io::Level exported(const std::string& text, const std::string& format) const {
        put("in.tmx", text);
        const std::string command = "cd '" + folder.string() +
                                    "' && HOME=$PWD QT_QPA_PLATFORM=offscreen tiled --export-map " + format +
                                    " in.tmx out >/dev/null 2>&1";
        EXPECT_EQ(std::system(command.c_str()), 0);
        return *io::load_level(folder / "out", {.tiles = true});
    }
};

TEST_F(WrittenByTiled, EachEncodingReadsAlikeInXmlAndJson) {
    for (const std::string& data : encodings) {
        for (const char* format : {"tmx", "json"})
            EXPECT_EQ(cells_of(exported(map_with(data), format).tiles.at(0)), six_cells) << format << data;
    }
}

TEST_F(WrittenByTiled, AnInfiniteMapIsAsLargeAsWhatIsPainted) {
    const std::string chunk =
        "<data encoding='csv'><chunk x='0' y='0' width='20' height='24'>" + repeated("1,", 479) + "1</chunk></data>";
    for (const char* format : {"tmx", "json"})
        EXPECT_EQ(exported(map_with(chunk, "infinite='1'"), format).box, (Box{0, 0, 320, 192}));
}

} // namespace
} // namespace leash::test
