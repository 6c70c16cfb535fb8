#pragma once

#include <leash/io/rig_file.hpp>

#include "io/folder.hpp"

namespace leash::test {

/// The first line of most rigs here.
inline const std::string sized = "view.size = [640, 480]\n";

inline const std::string small_map = R"(<map width="10" height="5" tilewidth="32" tileheight="32">
<objectgroup name="rooms"><object id="1" name="hall" width="200" height="100"/>
 <object id="2" name="cave" x="200"><polygon points="0,0 100,0 0,100"/></object></objectgroup>
<objectgroup name="camera"><object class="attractor" x="10" y="20" width="60" height="60"/></objectgroup></map>)";

inline io::Result<io::RigFile> parsed(const std::string& text, const std::string& map = small_map) {
    return io::parse_rig(text, "rigs/r.toml", files_in_memory({{"rigs/m.tmx", map}}));
}

} // namespace leash::test
