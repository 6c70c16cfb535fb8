#pragma once

namespace leash {
struct CameraState {};
namespace detail {
struct Plan {};
} // namespace detail
} // namespace leash
