#pragma once

#include "model/world.hpp"

namespace leash::studio {

/// A scene of the gallery. Its file is a rig file followed by a `[scene]` table. If the file has only the table, the
/// build puts the ready rig of the same name before it.
struct Exhibit {
    /// Its file's name, without the number that orders it.
    std::string name{};
    /// The heading that it is listed under.
    std::string group{};
    std::string title{};
    std::string about{};
    std::string rig_text{};
    /// Without scenery, which `furnish` adds.
    World world{};
};

/// A file that is compiled in.
struct GalleryFile {
    std::string_view name;
    std::string_view text;
};

/// The files of the folder `rigs`.
std::span<const GalleryFile> ready_rigs();
const std::vector<Exhibit>& gallery();
/// Null if there is none.
const Exhibit* find_exhibit(std::string_view name);

} // namespace leash::studio
