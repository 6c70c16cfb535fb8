#include "ui/images.hpp"

#include "model/document.hpp"

#include <imgui.h>
#include <stb_image.h>

namespace leash::studio {
namespace {

constexpr int largest_side = 8192;
constexpr std::size_t most_megabytes = 64;

} // namespace

Images& images() { return *static_cast<Images*>(ImGui::GetIO().BackendRendererUserData); }

void Images::read(const std::filesystem::path& path, Image& image) const {
    const auto fail = [&](const std::string& why) {
        image.error = Error{
            .message = why + (image.texture ? "; its last version is shown" : "; its tiles are drawn in flat colours"),
            .file = text_of(path)};
    };
    const io::Result<std::string> file = io::read_file(path, most_megabytes);
    if (!file) return fail(file.error().message);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file->data());
    const auto count = static_cast<int>(file->size());
    SDL_Point size{};
    if (stbi_info_from_memory(bytes, count, &size.x, &size.y, nullptr) != 0 && std::max(size.x, size.y) > largest_side)
        return fail("the image is larger than 8,192 px, which is the limit");
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes, count, &size.x, &size.y, nullptr, 4), stbi_image_free);
    if (!pixels) return fail("the image is broken, or of a kind that cannot be read");
    SDL_Texture* texture =
        SDL_CreateTexture(renderer_, SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y);
    if (!texture) return fail(SDL_GetError());
    SDL_UpdateTexture(texture, nullptr, pixels.get(), size.x * 4);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(texture, SDL_ScaleModeNearest);
    image.texture.reset(texture, SDL_DestroyTexture);
    image.size = size;
    image.error.reset();
}

const Images::Image& Images::get(const std::filesystem::path& path) {
    const auto [entry, fresh] = images_.try_emplace(path);
    Image& image = entry->second;
    image.used = true;
    if (!fresh) return image;
    image.watch = FileWatch({path});
    read(path, image);
    return image;
}

std::optional<Error> Images::watch(double dt) {
    std::optional<Error> error;
    for (auto& [path, image] : images_) {
        if (!std::exchange(image.used, false)) continue;
        if (image.watch.changed(dt)) read(path, image);
        if (!error) error = image.error;
    }
    return error;
}

} // namespace leash::studio
