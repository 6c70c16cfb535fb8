#include "c_io/files.hpp"

#include <leash/io/recorder.hpp>

#include <cerrno>
#include <fstream>

using namespace leash;
using namespace leash::c;

struct leash_recorder {
    std::string path;
    std::ofstream file{path_from_c(path), std::ios::binary};
    io::Recorder recorder{file};
    std::vector<Entity> group{};

    [[nodiscard]] leash_status written() const {
        if (file) return LEASH_OK;
        return bad_file({.message = "cannot be written: " + std::generic_category().message(errno), .file = path});
    }
};

namespace {

template <class Call>
leash_status with_recorder(leash_recorder* handle, Call call) {
    return handle ? allocating([&] { return run(call, handle->recorder); }) : null("the recorder");
}

} // namespace

leash_status leash_recorder_create(const char* path, leash_recorder** recorder) {
    return create(recorder, [&] {
        if (!path) return null("the path");
        std::unique_ptr<leash_recorder> made(new leash_recorder{path});
        const leash_status status = made->written();
        if (status == LEASH_OK) *recorder = made.release();
        return status;
    });
}

leash_status leash_recorder_destroy(leash_recorder* recorder) {
    if (!recorder) return LEASH_OK;
    const std::unique_ptr<leash_recorder> owned(recorder);
    owned->file.close();
    return allocating([&] { return owned->written(); });
}

leash_status leash_recorder_record(leash_recorder* recorder, const leash_entity* targets, size_t count, double dt) {
    if (!targets && count > 0) return null("the list of targets");
    return with_recorder(recorder, [&](io::Recorder& it) {
        const Status status = it.record(group_from_c(targets, count, recorder->group), dt);
        return status == Status::ok ? recorder->written() : fail(status);
    });
}

leash_status leash_recorder_cut(leash_recorder* recorder) {
    return with_recorder(recorder, [](io::Recorder& it) { it.cut(); });
}

leash_status leash_recorder_set_zoom(leash_recorder* recorder, double zoom) {
    return with_recorder(recorder, [&](io::Recorder& it) { return it.set_zoom(zoom); });
}

leash_status leash_recorder_set_angle(leash_recorder* recorder, double radians) {
    return with_recorder(recorder, [&](io::Recorder& it) { return it.set_angle(radians); });
}

leash_status leash_recorder_add_trauma(leash_recorder* recorder, double amount) {
    return with_recorder(recorder, [&](io::Recorder& it) { return it.add_trauma(amount); });
}

leash_status leash_recorder_activate(leash_recorder* recorder, const char* camera) {
    if (!camera) return null("the camera's name");
    return with_recorder(recorder, [&](io::Recorder& it) { it.activate(camera); });
}
