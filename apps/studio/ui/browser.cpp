#include "ui/browser.hpp"

#ifdef STUDIO_GTK
#include <gtk/gtk.h>

#include <filesystem>
#endif

namespace leash::studio {

#ifdef STUDIO_GTK

bool can_browse() { return true; }

std::optional<std::string> browse(const std::string& title, const std::string& proposed) {
    // The user's locale would change how numbers are typed into sliders.
    [[maybe_unused]] static const bool once = (gtk_disable_setlocale(), true);
    if (gtk_init_check(nullptr, nullptr) == 0) return {};
    GtkFileChooserNative* dialog = gtk_file_chooser_native_new(
        title.c_str(), nullptr, proposed.empty() ? GTK_FILE_CHOOSER_ACTION_OPEN : GTK_FILE_CHOOSER_ACTION_SAVE, nullptr,
        nullptr);
    GtkFileChooser* chooser = GTK_FILE_CHOOSER(dialog);
    const std::filesystem::path start = std::filesystem::current_path() / proposed;
    gtk_file_chooser_set_current_folder(chooser, start.parent_path().string().c_str());
    if (!proposed.empty()) gtk_file_chooser_set_current_name(chooser, start.filename().string().c_str());
    const bool accepted = gtk_native_dialog_run(GTK_NATIVE_DIALOG(dialog)) == GTK_RESPONSE_ACCEPT;
    gchar* name = accepted ? gtk_file_chooser_get_filename(chooser) : nullptr;
    std::optional<std::string> path = name ? std::optional<std::string>(name) : std::nullopt;
    g_free(name);
    g_object_unref(dialog);
    // The dialog's window closes only when GTK's pending events are handled.
    while (gtk_events_pending() != 0) gtk_main_iteration();
    return path;
}

#else

bool can_browse() { return false; }
std::optional<std::string> browse(const std::string& /*title*/, const std::string& /*proposed*/) { return {}; }

#endif

} // namespace leash::studio
