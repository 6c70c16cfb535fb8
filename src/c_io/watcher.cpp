#include "c_io/files.hpp"

#include <leash/io/watcher.hpp>

using namespace leash;
using namespace leash::c;

struct leash_watcher {
    io::RigWatcher watcher;
    /// The watcher's file and error, in the forms that C is given.
    leash_rig_file file{watcher.file() ? *watcher.file() : io::RigFile{}};
    std::string error = watcher.error() ? watcher.error()->text() : "";
};

leash_status leash_watcher_create(const char* path, leash_watcher** watcher) {
    return create(watcher, [&] {
        if (!path) return null("the path");
        *watcher = new leash_watcher{io::RigWatcher(path_from_c(path))};
        return LEASH_OK;
    });
}

void leash_watcher_destroy(leash_watcher* watcher) { delete watcher; }

bool leash_watcher_poll(leash_watcher* watcher, double real_dt) {
    bool changed = false;
    allocating([&] {
        if (!watcher) return null("the watcher");
        io::RigWatcher& it = watcher->watcher;
        changed = it.poll(real_dt);
        if (changed) watcher->file.file = *it.file();
        if (it.error()) watcher->error = it.error()->text();
        return LEASH_OK;
    });
    return changed;
}

const leash_rig_file* leash_watcher_file(const leash_watcher* watcher) {
    if (!watcher) null("the watcher");
    return watcher && watcher->watcher.file() ? &watcher->file : nullptr;
}

const char* leash_watcher_error(const leash_watcher* watcher) {
    if (!watcher) null("the watcher");
    return watcher && watcher->watcher.error() ? watcher->error.c_str() : nullptr;
}
