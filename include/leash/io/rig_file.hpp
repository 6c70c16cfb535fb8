#pragma once

#include <leash/io/files.hpp>
#include <leash/io/finding.hpp>
#include <leash/io/level.hpp>
#include <leash/scene.hpp>

#include <vector>

//     const auto file = leash::io::load_rig("player.toml");
//     if (!file) return fail(file.error().text());
//     leash::Camera camera(file->rig);

namespace leash::io {

inline constexpr std::size_t max_rig_megabytes = 16;

/// A `[cameras.NAME]` table, or a zone drawn in a level, or a room that has settings, with all that it inherits.
struct NamedCamera {
    std::string name{};
    Rig rig{};
    /// `manual` if it has no zone. With one, `changes` has the keys that it names.
    CameraOptions options{};
};

/// A `[[blends]]` table: how the view goes from one camera to another.
struct PairBlend {
    std::string from{};
    std::string to{};
    double blend = 0.5;
    Ease ease = Ease::smooth;
};

/// The cameras that a rig file has in a scene.
struct CameraIds {
    EntityId main{};
    /// "main", then the others in file order.
    std::vector<std::pair<std::string, EntityId>> all{};
    /// What they were given to follow.
    std::vector<EntityId> targets{};
    /// The file's `view.size`. Until the file changes it, a reload keeps the size that the game gave the scene.
    Vec2 file_size{};
    /// The pairs that the file has given a blend.
    std::vector<std::pair<EntityId, EntityId>> blends{};

    /// An unknown name's error lists the names.
    [[nodiscard]] Result<EntityId> find(std::string_view name) const;
    /// `{}` for an unknown name, which the scene's calls refuse.
    EntityId operator[](std::string_view name) const;
};

/// What a rig file holds. Every rig in it has passed `validate`.
struct RigFile {
    /// The camera `main`.
    Rig rig{};
    /// In file order.
    std::vector<NamedCamera> cameras{};
    /// The rig file, then the level files that were read for it.
    std::vector<std::filesystem::path> files{};
    std::vector<PairBlend> blends{};
    /// What was doubtful in reading the level. `audit` finds the rest.
    std::vector<Finding> findings{};
    /// The level that `main` names for its bounds or else its marks, if any, and how to load it as the rig does.
    std::filesystem::path level{};
    LevelOptions level_options{};

    /// Adds `main` and the named cameras, all following `target`, which may be `{}`. If it fails, it adds none.
    Result<CameraIds> add_to(Scene& scene, EntityId target = {}) const;
    Result<CameraIds> add_to(Scene& scene, std::span<const EntityId> group) const;
    /// Brings cameras that `add_to` made up to date, keeping their state: for a hot reload. It adds those that are new
    /// and removes those that are gone. If it fails, it changes nothing.
    [[nodiscard]] std::optional<Error> apply_to(Scene& scene, CameraIds& ids) const;
};

Result<RigFile> load_rig(const std::filesystem::path& path, const FileReader& read = {});
/// From memory. `path` names it in errors, and its level is found beside it.
Result<RigFile> parse_rig(std::string_view text, const std::filesystem::path& path = "rig",
                          const FileReader& read = {});

/// A whole rig file with the settings that differ from the defaults.
[[nodiscard]] std::string rig_text(const Rig& rig);
/// The rig file `text`, changed so that `camera` has this rig. Only the values that differ are touched: comments,
/// layout, `bounds.level` and other cameras stay. It fails if `text` is no valid rig file, or the result would be none.
Result<std::string> edit_rig(std::string_view text, const Rig& rig, const std::filesystem::path& path = "rig",
                             std::string_view camera = "main", const FileReader& read = {});
/// The rig file `text`, with the zone and other options of a named camera changed to these. An unknown camera is
/// added, and without `options` the camera is removed. It fails like `edit_rig`.
Result<std::string> edit_camera(std::string_view text, const std::string& camera,
                                const std::optional<CameraOptions>& options, const std::filesystem::path& path = "rig",
                                const FileReader& read = {});
/// Saves with `replace_file`: `edit_rig` of the file if there is one, or else `rig_text`.
[[nodiscard]] std::optional<Error> save_rig(const std::filesystem::path& path, const Rig& rig,
                                            std::string_view camera = "main");

} // namespace leash::io
