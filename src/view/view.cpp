#include <leash/view.hpp>

#include "geometry/plane.hpp"

namespace leash {

Box View::visible_box() const { return Box::around(centre, detail::extent(axes(), size * 0.5) / zoom); }

} // namespace leash
