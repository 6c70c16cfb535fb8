#include "ui/display.hpp"

#include "ui/theme.hpp"

#include <leash/adapters/sdl2.hpp>
#include <leash/io/files.hpp>

#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif
#include <stb_image_write.h>

#include <stdexcept>

namespace leash::studio {
namespace {

/// SDL's software renderer puts corners on whole pixels, so a picture is drawn this much larger and then shrunk.
constexpr int oversampling = 2;

template <class T>
T* made(T* thing) {
    if (!thing) throw std::runtime_error(SDL_GetError());
    return thing;
}

SDL_Surface* new_surface(SDL_Point size) {
    return made(SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_RGB888));
}

/// Draws ImGui with SDL's renderer, which works with a GPU or with no display. Debian's ImGui lacks a back end for it.
void paint_command(SDL_Renderer* renderer, const ImDrawList& list, const ImDrawCmd& command) {
    const SDL_Rect clip = sdl_rect({command.ClipRect.x, command.ClipRect.y, command.ClipRect.z, command.ClipRect.w});
    if (SDL_RectEmpty(&clip)) return;
    SDL_RenderSetClipRect(renderer, &clip);
    const ImDrawVert* corners = list.VtxBuffer.Data + command.VtxOffset;
    const ImDrawIdx* indices = list.IdxBuffer.Data + command.IdxOffset;
    // The software renderer draws a flat-coloured triangle many times faster if it is given no texture.
    const auto plain = [&](unsigned at) { return Vec2(corners[indices[at]].uv) == Vec2(corners[indices[at + 1]].uv); };
    for (unsigned first = 0, end = 0; first < command.ElemCount; first = end) {
        while (end < command.ElemCount && plain(end) == plain(first)) end += 3;
        const int count = *std::max_element(indices + first, indices + end) + 1;
        SDL_RenderGeometryRaw(renderer, plain(first) ? nullptr : (SDL_Texture*)command.GetTexID(), &corners->pos.x,
                              sizeof(ImDrawVert), reinterpret_cast<const SDL_Color*>(&corners->col), sizeof(ImDrawVert),
                              &corners->uv.x, sizeof(ImDrawVert), count, indices + first, static_cast<int>(end - first),
                              sizeof(ImDrawIdx));
    }
}

} // namespace

bool open_display() {
#ifdef __linux__
    // With neither variable set, SDL would try Wayland, which prints a complaint.
    if (!SDL_getenv("DISPLAY") && !SDL_getenv("WAYLAND_DISPLAY")) return false;
#endif
    const std::string_view driver = SDL_Init(SDL_INIT_VIDEO) == 0 ? SDL_GetCurrentVideoDriver() : "dummy";
    if (driver != "offscreen" && driver != "dummy") return true;
    // SDL turns Ctrl+C into an event. Nothing will poll for events, so shut SDL down to let Ctrl+C work.
    SDL_Quit();
    return false;
}

Display::Display(Kind kind, Vec2 points) {
    if (kind == Kind::memory) {
        surface_.reset(new_surface((points * oversampling).as<SDL_Point>()));
        renderer_.reset(made(SDL_CreateSoftwareRenderer(surface_.get())));
        start_imgui(oversampling);
        ImGui::GetIO().DisplaySize = im(points);
        ImGui::GetIO().DisplayFramebufferScale = {oversampling, oversampling};
        return;
    }
    const auto size = points.as<SDL_Point>();
    window_.reset(made(SDL_CreateWindow("leash studio", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y,
                                        SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI)));
    SDL_SetWindowMinimumSize(window_.get(), std::min(size.x, 1100), std::min(size.y, 620));
    renderer_.reset(made(SDL_CreateRenderer(window_.get(), -1, SDL_RENDERER_PRESENTVSYNC)));
    const leash::Window measured = sdl_window(window_.get(), renderer_.get());
    start_imgui(static_cast<float>(std::max(1.0, measured.pixels.value_or(points).x / measured.points.x)));
    // Whichever renderer SDL has chosen, this back end handles only input.
    ImGui_ImplSDL2_InitForOpenGL(window_.get(), nullptr);
}

void Display::start_imgui(float density) {
    ImGui::CreateContext();
    ImGuiIO& io = ImGui::GetIO();
    io.IniFilename = nullptr;
    io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    io.BackendRendererUserData = &images_.emplace(renderer_.get());
    apply_theme(density);
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(renderer_.get(), &info);
    ImGuiStyle& style = ImGui::GetStyle();
    style.AntiAliasedFill = style.AntiAliasedLines = (info.flags & SDL_RENDERER_SOFTWARE) == 0;

    unsigned char* texels = nullptr;
    SDL_Point size{};
    io.Fonts->GetTexDataAsRGBA32(&texels, &size.x, &size.y);
    // The renderer owns this texture, and frees it.
    SDL_Texture* atlas =
        made(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, SDL_TEXTUREACCESS_STATIC, size.x, size.y));
    SDL_UpdateTexture(atlas, nullptr, texels, size.x * 4);
    SDL_SetTextureBlendMode(atlas, SDL_BLENDMODE_BLEND);
    SDL_SetTextureScaleMode(atlas, SDL_ScaleModeLinear);
    SDL_SetRenderDrawBlendMode(renderer_.get(), SDL_BLENDMODE_BLEND);
    io.Fonts->SetTexID((ImTextureID)atlas);
}

Display::~Display() {
    if (window_) ImGui_ImplSDL2_Shutdown();
    ImGui::GetIO().BackendRendererUserData = nullptr;
    ImGui::DestroyContext();
}

void Display::poll(const std::function<void(const SDL_Event&)>& handle) {
    // Dear ImGui 1.86 has no queue of input: it sees only the state at each frame. So each press and release gets a
    // frame of its own, and a quick click, drag or key is not lost on a slow machine.
    if (std::exchange(mouse_.letting_go, false)) {
        mouse_.down = false;
        return;
    }
    for (SDL_Event event; window_ && SDL_PollEvent(&event);) {
        ImGui_ImplSDL2_ProcessEvent(&event);
        handle(event);
        if (event.type == SDL_MOUSEMOTION) mouse_.at = event.motion;
        const bool clicked = event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP;
        if (clicked && event.button.button == SDL_BUTTON_LEFT) {
            mouse_ = {event.button, mouse_.down || event.type == SDL_MOUSEBUTTONDOWN, event.type == SDL_MOUSEBUTTONUP};
        }
        // Key repeats do not get a frame each, since they can arrive faster than frames are drawn.
        if (clicked || (event.type == SDL_KEYDOWN && event.key.repeat == 0)) return;
    }
}

void Display::frame(const std::function<void()>& widgets) {
    if (window_) ImGui_ImplSDL2_NewFrame();
#if IMGUI_VERSION_NUM < 18700
    if (ImGui::IsMousePosValid()) ImGui::GetIO().MousePos = im(mouse_.at);
    ImGui::GetIO().MouseDown[ImGuiMouseButton_Left] = mouse_.down;
#endif
    ImGui::NewFrame();
    widgets();
    ImGui::Render();
    if (!window_ || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0) return;
    paint();
    SDL_RenderPresent(renderer_.get());
}

void Display::set_title(const std::string& title) {
    if (window_ && title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Display::paint() {
    SDL_Renderer* renderer = renderer_.get();
    SDL_Point size{};
    SDL_GetRendererOutputSize(renderer, &size.x, &size.y);
    const ImDrawData& data = *ImGui::GetDrawData();
    SDL_RenderSetScale(renderer, static_cast<float>(size.x) / data.DisplaySize.x,
                       static_cast<float>(size.y) / data.DisplaySize.y);
    SDL_SetRenderDrawColor(renderer, ink::backdrop.r, ink::backdrop.g, ink::backdrop.b, 255);
    SDL_RenderClear(renderer);
    for (int i = 0; i < data.CmdListsCount; ++i)
        for (const ImDrawCmd& command : data.CmdLists[i]->CmdBuffer)
            paint_command(renderer, *data.CmdLists[i], command);
    SDL_RenderSetClipRect(renderer, nullptr);
}

std::vector<std::uint8_t> Display::pixels() {
    paint();
    SDL_Point drawn{};
    SDL_GetRendererOutputSize(renderer_.get(), &drawn.x, &drawn.y);
    const auto size = Vec2(ImGui::GetIO().DisplaySize).as<SDL_Point>();
    const Owned<SDL_Surface> large(new_surface(drawn), SDL_FreeSurface);
    const Owned<SDL_Surface> small(new_surface(size), SDL_FreeSurface);
    std::vector<std::uint8_t> rows(static_cast<std::size_t>(size.x) * size.y * 3);
    if (SDL_RenderReadPixels(renderer_.get(), nullptr, large->format->format, large->pixels, large->pitch) != 0 ||
        SDL_SoftStretchLinear(large.get(), nullptr, small.get(), nullptr) != 0 ||
        SDL_ConvertPixels(size.x, size.y, small->format->format, small->pixels, small->pitch, SDL_PIXELFORMAT_RGB24,
                          rows.data(), size.x * 3) != 0)
        throw std::runtime_error(SDL_GetError());
    return rows;
}

std::optional<Error> Display::save_png(const std::filesystem::path& path) {
    const auto size = Vec2(ImGui::GetIO().DisplaySize).as<SDL_Point>();
    const auto append = [](void* to, void* bytes, int count) {
        static_cast<std::string*>(to)->append(static_cast<const char*>(bytes), count);
    };
    std::string png;
    if (!stbi_write_png_to_func(append, &png, size.x, size.y, 3, pixels().data(), size.x * 3)) throw std::bad_alloc();
    return io::replace_file(path, png);
}

} // namespace leash::studio
