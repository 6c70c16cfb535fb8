#pragma once

// For SFML 2 and SFML 3.

#include <leash/adapters/detail/degrees.hpp>
#include <leash/viewport.hpp>

#include <SFML/Config.hpp>
#include <SFML/Graphics/View.hpp>

namespace leash {

/// For `setView`, to fill the whole target. Draw at `world - origin`.
/// With `y_up` it is a flipped view, in which a sprite needs a y scale of -1 to stand upright.
inline sf::View sfml_view(const View& view, Vec2 origin = {}) {
    const Vec2 size = Vec2{view.size.x, view.y_up ? -view.size.y : view.size.y} / view.zoom;
    sf::View result((view.centre - origin).as<sf::Vector2f>(), size.as<sf::Vector2f>());
    const auto degrees = static_cast<float>(view.angle * detail::degrees_per_radian);
#if SFML_VERSION_MAJOR >= 3
    result.setRotation(sf::degrees(degrees));
#else
    result.setRotation(degrees);
#endif
    return result;
}

/// The same, in the viewport's part of the window.
inline sf::View sfml_view(const View& view, const Viewport& viewport, Vec2 origin = {}) {
    if (viewport.empty()) return sfml_view(view, origin);
    const Box clip = viewport.clip();
    View shown = view;
    shown.centre = view.to_world(viewport.to_view(clip.middle(), Unit::pixels));
    shown.size = viewport.to_view(clip.most(), Unit::pixels) - viewport.to_view(clip.least(), Unit::pixels);
    const auto share = [window = viewport.window_size()](Vec2 pixels) {
        return Vec2{pixels.x / window.x, pixels.y / window.y}.as<sf::Vector2f>();
    };
    sf::View result = sfml_view(shown, origin);
    result.setViewport({share(clip.least()), share(clip.size())});
    return result;
}

} // namespace leash
