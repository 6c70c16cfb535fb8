#pragma once

#include "model/inputs.hpp"

#include <SDL_render.h>

#include <map>

namespace leash::studio {

/// The images of tilesets, as textures. Each is read when it is first asked for, and again when its file changes.
class Images {
public:
    explicit Images(SDL_Renderer* renderer) : renderer_(renderer) {}

    struct Image {
        /// The last version that could be read. It is null if none could.
        std::shared_ptr<SDL_Texture> texture{};
        Vec2 size{};
        std::optional<Error> error{};
        FileWatch watch;
        bool used = true;
    };
    const Image& get(const std::filesystem::path& path);
    /// Call it once a frame, before drawing. Reloads the last frame's images if they changed, and returns any error.
    std::optional<Error> watch(double dt);

private:
    void read(const std::filesystem::path& path, Image& image) const;

    SDL_Renderer* renderer_;
    std::map<std::filesystem::path, Image> images_;
};

/// The images of the current `Display`.
Images& images();

} // namespace leash::studio
