#pragma once

#include <csv.h>

#include <cstdint>
#include <cstdio>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Splits CSV into lines and cells for the motion reader. Errors are thrown as a `leash::Error` with a line but no file.

namespace leash::playback {

/// Reads lines from a stream or from memory. It accepts LF, CR and CRLF, and drops a byte-order mark.
class Lines {
public:
    explicit Lines(std::FILE* file) : file_(file) {}
    explicit Lines(std::string_view text) : unread_(text) {}

    /// The next line, or nothing at the end. The text is valid until the next call.
    std::optional<std::string_view> next();
    /// The number of the last line returned, counted from 1.
    [[nodiscard]] std::uint64_t number() const { return number_; }

private:
    bool read_more();

    std::FILE* file_ = nullptr;
    std::string buffer_;
    std::string_view unread_;
    std::uint64_t number_ = 0;
};

/// The cells of one row, as libcsv splits and unquotes them.
class Cells {
public:
    Cells();
    Cells(const Cells&) = delete;
    Cells& operator=(const Cells&) = delete;
    ~Cells();

    /// Splits one line. False if a quote is still open at its end.
    bool split(std::string_view line, char separator);
    /// Splits the row that begins with `line`, taking more lines while a quote is open.
    void read(std::string_view line, char separator, Lines& lines);

    [[nodiscard]] std::size_t size() const { return ends_.size(); }
    /// Without the spaces around it. Empty past the last cell.
    [[nodiscard]] std::string_view operator[](std::size_t place) const;

private:
    void restart(unsigned char options);
    bool feed(std::string_view line);

    csv_parser parser_{};
    std::string text_;
    std::vector<std::size_t> ends_;
    bool ended_ = true;
};

} // namespace leash::playback
