#pragma once

namespace leash::detail {

struct PolygonState {};

} // namespace leash::detail
