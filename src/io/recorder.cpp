#include <leash/io/recorder.hpp>

#include "follow/sweep.hpp"
#include "rig/values.hpp"
#include "rig/wording.hpp"

#include <ostream>

namespace leash::io {
namespace {

bool looks_like_a_formula(std::string_view text) {
    const std::size_t first = text.find_first_not_of('\'');
    return first != std::string_view::npos && std::string_view("=+-@\t\r").contains(text[first]);
}

std::string cell(std::optional<double> value) { return ',' + (value ? number_text(*value) : ""); }

} // namespace

Recorder::Recorder(std::ostream& out) : out_(&out) {
    out << "t,id,x,y,w,h,grounded,weight,cut,zoom,angle_deg,trauma,camera\n";
}

Status Recorder::record(const Entity& target, double dt) { return record({&target, 1}, dt); }

Status Recorder::record(std::span<const Entity> targets, double dt) {
    if (dt < 0 || !detail::usable(dt)) return Status::bad_time;
    // Rows with the same `t` are one frame, so a paused game writes nothing. Its commands wait for the next row.
    if (time_ && *time_ + dt == *time_) return Status::ok;
    time_ = time_ ? *time_ + dt : 0;

    Status status = Status::ok;
    for (std::size_t place = 0; place < targets.size(); ++place) {
        const Entity& target = targets[place];
        if (!detail::usable(target)) {
            status = Status::bad_target;
            continue;
        }
        std::string row = number_text(*time_) + ',';
        row += target.id != 0 ? std::to_string(target.id) : 'p' + std::to_string(place);
        for (const double value : {target.position.x, target.position.y, target.size.x, target.size.y,
                                   target.grounded ? 1.0 : 0.0, target.weight})
            row += cell(value);
        row += (next_.cut ? ",1" : ",") + cell(next_.zoom) + cell(next_.angle) + cell(next_.trauma);
        *out_ << row << ',' << csv_cell(next_.camera) << '\n';
        next_ = {};
    }
    return status;
}

void Recorder::cut() { next_.cut = true; }

Status Recorder::set_zoom(double zoom) {
    if (!(zoom >= min_zoom && zoom <= max_zoom)) return Status::bad_zoom;
    next_.zoom = zoom;
    return Status::ok;
}

Status Recorder::set_angle(double radians) {
    if (!detail::usable(to_degrees(radians))) return Status::bad_value;
    next_.angle = to_degrees(radians);
    return Status::ok;
}

Status Recorder::add_trauma(double amount) {
    if (amount < 0 || !detail::usable(amount)) return Status::bad_value;
    next_.trauma = std::min(next_.trauma.value_or(0) + amount, 1.0);
    return Status::ok;
}

void Recorder::activate(std::string_view camera) { next_.camera = camera; }

std::string csv_cell(std::string_view text) {
    std::string plain = (looks_like_a_formula(text) ? "'" : "") + std::string(text);
    if (plain.find_first_of(",;\t\"\r\n") == std::string::npos && !plain.starts_with(' ') && !plain.ends_with(' '))
        return plain;
    std::string quoted = "\"";
    for (const char letter : plain) quoted.append(letter == '"' ? 2 : 1, letter);
    return quoted + '"';
}

std::string_view csv_cell_text(std::string_view cell) {
    return cell.substr(cell.starts_with('\'') && looks_like_a_formula(cell) ? 1 : 0);
}

} // namespace leash::io
