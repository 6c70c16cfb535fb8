#include "c_io/files.hpp"

#include "rig/wording.hpp"

using namespace leash;
using namespace leash::c;

struct leash_camera_ids {
    io::CameraIds ids;
};

namespace {

const char* or_main(const char* camera) { return camera ? camera : "main"; }
std::filesystem::path rig_path(const char* path) { return path_from_c(path ? path : "rig"); }

leash_status hand_over_text(const io::Result<std::string>& text, char* buffer, size_t capacity, size_t* size) {
    if (!text) return bad_file(text.error());
    return hand_over<char>({text->c_str(), text->size() + 1}, buffer, capacity, size, std::identity());
}

void make_camera_handles(leash_scene& scene, const io::CameraIds& ids) {
    for (const auto& camera : ids.all) handle_for(scene, camera.second);
}

} // namespace

leash_status leash_rig_load(const char* path, leash_rig** rig) {
    return create_from_file(rig, path, [&] {
        const auto file = io::load_rig(path_from_c(path));
        return file ? io::Result<Rig>(file->rig) : file.error();
    });
}

leash_status leash_rig_save(const leash_rig* rig, const char* path, const char* camera) {
    if (const leash_status status = leash_rig_validate(rig)) return status;
    if (!path) return null("the path");
    return allocating([&] {
        const auto error = io::save_rig(path_from_c(path), rig->rig, or_main(camera));
        return error ? bad_file(*error) : LEASH_OK;
    });
}

leash_status leash_rig_text(const leash_rig* rig, char* buffer, size_t capacity, size_t* size) {
    if (!rig) return null("the rig");
    return allocating([&] { return hand_over_text(io::rig_text(rig->rig), buffer, capacity, size); });
}

leash_status leash_edit_rig(const char* text, const char* path, const leash_reader* reader, const char* camera,
                            const leash_rig* rig, char* buffer, size_t capacity, size_t* size) {
    if (!text || !rig) return null("the text or the rig");
    return allocating([&] {
        return hand_over_text(io::edit_rig(text, rig->rig, rig_path(path), or_main(camera), reader_from_c(reader)),
                              buffer, capacity, size);
    });
}

leash_status leash_edit_camera(const char* text, const char* path, const leash_reader* reader, const char* camera,
                               const leash_camera_options* options, char* buffer, size_t capacity, size_t* size) {
    if (!text || !camera) return null("the text or the camera's name");
    return allocating([&] {
        std::optional<CameraOptions> read;
        if (const leash_status status = options ? read_options(options, read.emplace()) : LEASH_OK) return status;
        return hand_over_text(io::edit_camera(text, camera, read, rig_path(path), reader_from_c(reader)), buffer,
                              capacity, size);
    });
}

leash_status leash_rig_file_load(const char* path, const leash_reader* reader, leash_rig_file** file) {
    return create_from_file(file, path, [&] { return io::load_rig(path_from_c(path), reader_from_c(reader)); });
}

leash_status leash_rig_file_parse(const char* text, size_t size, const char* path, const leash_reader* reader,
                                  leash_rig_file** file) {
    return create_from_file(file, text,
                            [&] { return io::parse_rig({text, size}, rig_path(path), reader_from_c(reader)); });
}

void leash_rig_file_destroy(leash_rig_file* file) { delete file; }

const char* leash_rig_file_name(const leash_rig_file* file, size_t index) {
    if (!file) null("the rig file");
    if (!file || index > file->file.cameras.size()) return nullptr;
    return index == 0 ? "main" : file->file.cameras[index - 1].name.c_str();
}

leash_status leash_rig_file_camera(const leash_rig_file* file, const char* camera, leash_rig* rig,
                                   leash_camera_options* options) {
    if (!file) return null("the rig file");
    return allocating([&] {
        const std::string_view name = or_main(camera);
        const auto& cameras = file->file.cameras;
        const auto named = std::ranges::find_if(cameras, [&](const auto& it) { return it.name == name; });
        const bool main = name == "main";
        if (!main && named == cameras.end()) {
            std::vector<std::string> names{"main"};
            for (const io::NamedCamera& other : cameras) names.push_back(other.name);
            return fail(LEASH_BAD_VALUE, detail::unknown_camera(name, names).c_str());
        }
        if (rig) rig->rig = main ? file->file.rig : named->rig;
        if (!options) return LEASH_OK;
        *options = main ? leash_camera_options{} : options_to_c(named->options);
        options->name = main ? "main" : named->name.c_str();
        return LEASH_OK;
    });
}

leash_status leash_rig_file_add_to(const leash_rig_file* file, leash_scene* scene, const leash_id* targets,
                                   size_t count, leash_camera_ids** ids) {
    if (ids) *ids = nullptr;
    if (!file) return null("the rig file");
    if (!targets && count > 0) return null("the list of targets");
    return with_memory(scene, [&](Scene& it) {
        std::vector<EntityId> group(count);
        std::transform(targets, targets + count, group.begin(), id_from_c);
        auto added = file->file.add_to(it, group);
        if (!added) return bad_file(added.error());
        make_camera_handles(*scene, *added);
        if (ids) *ids = new leash_camera_ids{std::move(*added)};
        return LEASH_OK;
    });
}

leash_status leash_rig_file_apply_to(const leash_rig_file* file, leash_scene* scene, leash_camera_ids* ids) {
    if (!file || !ids) return null("the rig file or the list of its cameras");
    return with_memory(scene, [&](Scene& it) {
        if (const auto error = file->file.apply_to(it, ids->ids)) return bad_file(*error);
        make_camera_handles(*scene, ids->ids);
        return LEASH_OK;
    });
}

leash_id leash_camera_ids_find(const leash_camera_ids* ids, const char* camera) {
    leash_id id = 0;
    allocating([&] {
        if (!ids) return null("the list of cameras");
        const auto found = ids->ids.find(or_main(camera));
        if (found) id = id_to_c(*found);
        return found ? LEASH_OK : fail(LEASH_BAD_VALUE, found.error().message.c_str());
    });
    return id;
}

void leash_camera_ids_destroy(leash_camera_ids* ids) { delete ids; }
