#include "playback/csv_rows.hpp"

#include "playback/motion.hpp"

#include <algorithm>
#include <cerrno>
#include <cstring>

namespace leash::playback {

std::optional<std::string_view> Lines::next() {
    const auto first_break = [&] {
        const auto is_break = [](char c) { return c == '\n' || c == '\r'; };
        return static_cast<std::size_t>(std::ranges::find_if(unread_, is_break) - unread_.begin());
    };
    std::size_t length = first_break();
    // The byte after the break must be here too, since "\r\n" is one break.
    while (length + 1 >= unread_.size() && length <= max_line_bytes && read_more()) length = first_break();
    if (unread_.empty()) return {};
    ++number_;
    const bool marked = unread_.starts_with("\xFF\xFE") || unread_.starts_with("\xFE\xFF");
    if (number_ == 1 && (marked || (unread_.size() > 1 && (unread_[0] == 0) != (unread_[1] == 0))))
        throw Error{.message = "the file is UTF-16, or is not text; save it as UTF-8", .line = 1};
    if (length > max_line_bytes)
        throw Error{.message = "the line is longer than the limit of 64 kB (65536 bytes)", .line = number_};

    std::string_view line = unread_.substr(0, length);
    unread_.remove_prefix(length);
    if (unread_.starts_with('\r')) unread_.remove_prefix(1);
    if (unread_.starts_with('\n')) unread_.remove_prefix(1);
    if (number_ == 1 && line.starts_with("\xEF\xBB\xBF")) line.remove_prefix(3);
    return line;
}

bool Lines::read_more() {
    if (!file_ || std::feof(file_)) return false;
    const std::size_t kept = unread_.size();
    buffer_.erase(0, buffer_.size() - kept);
    buffer_.resize(kept + max_line_bytes);
    buffer_.resize(kept + std::fread(buffer_.data() + kept, 1, max_line_bytes, file_));
    if (std::ferror(file_)) throw Error{.message = std::string("cannot read it: ") + std::strerror(errno)};
    unread_ = buffer_;
    return buffer_.size() > kept;
}

Cells::Cells() { csv_init(&parser_, 0); }
Cells::~Cells() { csv_free(&parser_); }

void Cells::restart(unsigned char options) {
    if (!ended_) csv_fini(&parser_, nullptr, nullptr, nullptr);
    csv_set_opts(&parser_, options | CSV_REPALL_NL);
    text_.clear();
    ends_.clear();
    ended_ = false;
}

/// False if libcsv refuses the line.
bool Cells::feed(std::string_view line) {
    // Text pasted from a web page has no-break spaces, which would make identical-looking names compare unequal.
    constexpr std::string_view no_break = "\xC2\xA0";
    std::string spaced;
    for (std::size_t at = 0; (at = line.find(no_break)) != std::string_view::npos;
         line.remove_prefix(at + no_break.size()))
        (spaced += line.substr(0, at)) += ' ';
    if (!spaced.empty()) line = spaced += line;

    const auto take_cell = [](void* bytes, std::size_t size, void* self) {
        Cells& cells = *static_cast<Cells*>(self);
        cells.text_.append(static_cast<const char*>(bytes), size);
        cells.ends_.push_back(cells.text_.size());
    };
    const auto end_row = [](int /*last_byte*/, void* self) { static_cast<Cells*>(self)->ended_ = true; };
    return csv_parse(&parser_, line.data(), line.size(), take_cell, end_row, this) == line.size() &&
           csv_parse(&parser_, "\n", 1, take_cell, end_row, this) == 1;
}

bool Cells::split(std::string_view line, char separator) {
    restart(0);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    return feed(line) && ended_;
}

void Cells::read(std::string_view line, char separator, Lines& lines) {
    if (split(line, separator)) return;
    // A stray quote is harmless within one line, but could swallow later rows. So multi-line rows are parsed strictly.
    restart(CSV_STRICT);
    const std::uint64_t first = lines.number();
    std::size_t bytes = line.size();
    while (feed(line)) {
        if (ended_) return;
        const auto more = lines.next();
        if (!more) break;
        line = *more;
        bytes += line.size() + 1;
        if (bytes > max_line_bytes)
            throw Error{.message = "a quote is not closed within the limit of 64 kB a line", .line = first};
    }
    throw Error{.message = R"(a quote is not closed where its cell ends; write a quote inside a quoted cell as "")",
                .line = first};
}

std::string_view Cells::operator[](std::size_t place) const {
    if (place >= ends_.size()) return {};
    std::size_t begin = place > 0 ? ends_[place - 1] : 0;
    std::size_t end = ends_[place];
    while (begin < end && text_[begin] == ' ') ++begin;
    while (begin < end && text_[end - 1] == ' ') --end;
    return {text_.data() + begin, end - begin};
}

} // namespace leash::playback
