#include "io/tree.hpp"

#include <leash/io/level.hpp>

#include "geometry/plane.hpp"
#include "io/reading.hpp"
#include "rig/wording.hpp"

#include <fast_float/fast_float.h>

namespace leash::io {

Tree::Tree(std::string_view text, std::filesystem::path path, bool with_tiles)
    : keeps_tiles(with_tiles), path_(std::move(path)) {
    check_size(path_, text.size(), max_level_megabytes);
    refuse_utf16(text, path_);
    rest_ = text = without_byte_order_mark(text);
    const std::size_t first = text.find_first_not_of(" \t\r\n");
    if (first == std::string_view::npos) fail(0, "the file is empty");
    if (text[first] == '<')
        read_xml(text, *this);
    else if (text[first] == '{')
        read_json(text, *this);
    else
        fail(first, "this is not a Tiled or LDtk file, which is XML or a JSON object");
    rest_ = {};
}

Node Tree::root() const { return {*this, 0}; }

std::uint32_t Tree::line_at(std::size_t offset) {
    const std::string_view passed = rest_.substr(0, std::max(offset, offset_) - offset_);
    line_ += static_cast<std::uint32_t>(std::count(passed.begin(), passed.end(), '\n'));
    offset_ += passed.size();
    rest_.remove_prefix(passed.size());
    return line_;
}

void Tree::add(std::string_view key, Type type, std::string_view text, std::size_t offset) {
    const auto narrow = [](std::size_t size) { return static_cast<std::uint32_t>(size); };
    const std::uint32_t index = narrow(entries_.size());
    entries_.push_back(
        {narrow(letters_.size()), narrow(key.size()), narrow(text.size()), index + 1, line_at(offset), type});
    letters_.append(key).append(text);
    if (type != Type::table && type != Type::list) return;
    if (open_.size() == max_nesting) fail(offset, too_deep);
    open_.push_back(index);
}

void Tree::close() {
    entries_[open_.back()].end = static_cast<std::uint32_t>(entries_.size());
    open_.pop_back();
}

void Tree::fail(std::size_t offset, const std::string& message) { Place{&path_, line_at(offset)}.fail(message); }

std::string_view Node::key() const {
    return present_ ? std::string_view(tree_->letters_).substr(entry().start, entry().key_size) : "";
}

std::string_view Node::text() const {
    return present_ ? std::string_view(tree_->letters_).substr(entry().start + entry().key_size, entry().text_size)
                    : "";
}

Node Node::operator[](std::string_view key) const {
    for (const Node child : *this)
        if (child.key() == key) return child;
    return {*tree_, index_, false};
}

Node Node::items() const {
    if (*this && type() != Tree::Type::list) place().fail(in_quotes(key()) + " must be a list");
    return *this;
}

double Node::number_in(std::string_view part) const {
    std::string_view digits = part.substr(0, part.find_last_not_of(' ') + 1);
    digits.remove_prefix(std::min(digits.find_first_not_of(" +"), digits.size()));
    double value = 0;
    const auto [stop, failure] = fast_float::from_chars(digits.data(), digits.data() + digits.size(), value);
    if (failure != std::errc() || stop != digits.data() + digits.size() || !detail::usable(value))
        place().fail((key().empty() ? "an item" : in_quotes(key())) + " must be a number from -1e12 to 1e12, not " +
                     in_quotes(part));
    return value;
}

double Node::as_number() const { return number_in(*this ? text() : "null"); }

double Node::number(std::string_view key) const {
    const Node child = (*this)[key];
    if (!child) place().fail(in_quotes(key) + " is missing");
    return child.as_number();
}

double Node::number(std::string_view key, double absent) const {
    const Node child = (*this)[key];
    return child.present_ ? child.as_number() : absent;
}

} // namespace leash::io
