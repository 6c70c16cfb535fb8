#include "c_io/files.hpp"

#include <leash/io/audit.hpp>

using namespace leash;
using namespace leash::c;

leash_status leash_audit(const leash_rig_file* file, const leash_vec2* view_sizes, size_t count,
                         void (*take)(void* user, const leash_finding* finding), void* user) {
    if (!file || !take) return null("the rig file or the function");
    if (!view_sizes && count > 0) return null("the list of sizes");
    return allocating([&] {
        const std::vector<Vec2> sizes = points_from_c(view_sizes, count);
        for (const Vec2 size : sizes) {
            if (const auto error = validate({.view = {.size = size}}))
                return fail(LEASH_BAD_VALUE, error->message.c_str());
        }
        for (const io::Finding& found : io::audit(file->file, sizes)) {
            const std::string text = found.text();
            const leash_finding finding{describe(found.kind), text.c_str(), to_c(found.place.value_or(Box{})), found.px,
                                        found.note};
            take(user, &finding);
        }
        return LEASH_OK;
    });
}

leash_status leash_share_outside(const leash_rig* rig, const leash_view* view, double* share) {
    if (!rig || !view || !share) return null("the rig, the view or the place for the share");
    return allocating([&] {
        *share = io::share_outside(rig->rig.bounds, from_c(*view));
        return LEASH_OK;
    });
}
