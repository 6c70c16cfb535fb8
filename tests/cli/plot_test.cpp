#include "cli/program.hpp"

#include <pugixml.hpp>

#include <format>

namespace leash::test {
namespace {

class Plot : public Program {
protected:
    /// Every piece of text in the plot of a motion, which must be well-formed.
    [[nodiscard]] std::set<std::string> labels(const std::string& motion) const {
        write("m.csv", motion);
        EXPECT_EQ(output("leash trace rig.toml m.csv -o path.csv --plot plot.svg"), "");
        const std::string svg = read("plot.svg");
        EXPECT_FALSE(has(svg, "nan") || has(svg, "inf"));
        pugi::xml_document document;
        EXPECT_TRUE(document.load_string(svg.c_str()));
        std::set<std::string> found;
        for (const pugi::xpath_node& text : document.select_nodes("//text")) found.insert(text.node().child_value());
        return found;
    }
};

TEST_F(Plot, HasAxesALegendAndNamesAsText) {
    write("rig.toml", "view.size = [64, 48]\nbounds.rooms = [[0, 0, 200, 100]]\n"
                      "cameras.'<b>&\"x\"'.zone = [100, 0, 100, 100]\n");
    const auto found = labels("t,x,y\n0,10,10\n4,190,90\n");
    for (const char* label :
         {"target", "camera", "rooms", "zones", "x over time", "y over time", "seconds", "<b>&\"x\""})
        EXPECT_TRUE(found.contains(label)) << label;
    EXPECT_FALSE(found.contains("Zoom over time"));
    EXPECT_TRUE(labels("t,x,y,zoom\n0,10,10,\n4,20,20,2\n").contains("Zoom over time"));
}

TEST_F(Plot, DrawsALoneFrameAndTheFarthestCoordinates) {
    EXPECT_TRUE(labels("t,x,y\n0,0,0\n").contains("camera"));
    EXPECT_TRUE(labels("t,x,y,zoom\n1e12,1e12,-1e12,1e6\n").contains("camera"));
}

TEST_F(Plot, ALongRunIsThinnedAndKeepsItsExtremes) {
    std::string motion = "t,x,y\n";
    for (int i = 0; i < 40'000; ++i) motion += std::format("{},{},0\n", i, i == 23'457 ? -777'000 : i % 2);
    EXPECT_TRUE(labels(motion).contains("-600000"));
    EXPECT_LT(read("plot.svg").size(), 200'000U);
}

} // namespace
} // namespace leash::test
