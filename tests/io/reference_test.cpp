#include "io/folder.hpp"
#include "io/rig_text.hpp"

#include <cstdlib>

namespace leash::test {
namespace {

std::string reference_row(const Field& field, const Rig& defaults) {
    const std::string key = field.key;
    std::string value = field.get(defaults).empty() ? "none" : '`' + io::value_text(field, defaults) + '`';
    if (key == "view.size" || key == "attractors.position" || key == "attractors.outer") value = "required";
    return "| `" + key + "` | " + value + " | " + field.unit + " | " + field.help + " | " + field.expects() + " |\n";
}

std::string reference_page() {
    std::string page = R"(# Rig reference

<!-- Generated from src/rig/table.cpp by tests/io/reference_test.cpp. -->

Every setting of a rig, by its key in a [rig file](rig-files.md). That page has the keys that belong to the file alone:
`bounds.level`, `marks` and `cameras`. In C++ the key is the member, as in `rig.follow.slack`; a `_deg` key is radians
there, without the suffix, and a rect is a `Box{left, top, right, bottom}`.

"px" is view pixels along the screen's axes (x right, y down) at any zoom and angle, and "world" is the game's own units.
A half-life is the time to cover half the way.
)";
    const Rig defaults{.attractors = {Attractor{}}};
    std::string last;
    for (const Field& field : fields()) {
        const std::string key = field.key;
        const bool list = field.kind == FieldKind::attractors;
        if (const std::string table = key.substr(0, key.find('.')); std::exchange(last, table) != table) {
            page += "\n## " + table + "\n\n";
            if (list) page += field.help + (" They are " + field.expects() + ".\n\n");
            page += "| key | default | unit | meaning | takes |\n| --- | --- | --- | --- | --- |\n";
        }
        for (const Field& row : list ? attractor_fields() : std::span(&field, 1)) page += reference_row(row, defaults);
    }
    return page;
}

TEST(Reference, ThePageIsWhatTheTableGives) {
    const std::filesystem::path path = LEASH_SOURCE_DIR "/docs/rig-reference.md";
    if (std::getenv("LEASH_UPDATE_DOCS")) {
        ASSERT_EQ(error_of(io::replace_file(path, reference_page())), "");
    }
    std::string page = *io::read_file(path, 1);
    std::erase(page, '\r');
    EXPECT_TRUE(page == reference_page())
        << "docs/rig-reference.md is stale. To write it again, run\n"
           "    LEASH_UPDATE_DOCS=1 build/test/bin/io_tests --gtest_filter='Reference.*'";
}

} // namespace
} // namespace leash::test
