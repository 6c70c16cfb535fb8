// A game that links the parts that have to be asked for.

#include <leash/io/rig_file.hpp>
#include <leash/panel.hpp>

int main() {
    const auto file = leash::io::parse_rig("view.size = [640, 480]");
    return file && leash::same_settings(file->rig, {.view = {.size = {640, 480}}}) ? 0 : 1;
}
