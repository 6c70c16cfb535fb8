#pragma once

#include <leash/error.hpp>

#include <optional>
#include <string_view>

namespace leash::playback {

/// Reads one file's numbers, whose decimal mark may be a point or a comma. "1,234" and "1.234" are read as decimals,
/// but a `leash::Error` is thrown if the rest of the file means that their mark could be a thousands separator.
class Decimals {
public:
    /// Nothing if the text is no number. It may be infinite or NaN.
    std::optional<double> read(std::string_view text, std::uint64_t line);
    /// Call it at the file's end.
    void finish(char separator) const;

private:
    struct Mark {
        /// The mark has appeared in a number where it can only be a decimal mark.
        bool decimal = false;
        /// The first number in which the mark could be a thousands separator, and its line (0 if there is none).
        std::string doubtful{};
        std::uint64_t line = 0;
    };

    void note(Mark& mark, std::string_view text, std::size_t place, std::uint64_t line);
    [[noreturn]] static void refuse(const Mark& mark);

    Mark point_;
    Mark comma_;
};

} // namespace leash::playback
