#pragma once

#include <leash/error.hpp>

#include <optional>
#include <string_view>

namespace leash::playback {

/// Reads one file's numbers, whose decimal mark is a point or a comma. "1,234" and "1.234" are taken for decimals, and
/// are thrown as a `leash::Error` once the rest of the file leaves it open that their mark groups thousands.
class Decimals {
public:
    /// Nothing if the text is no number. It may be infinite or NaN.
    std::optional<double> read(std::string_view text, std::uint64_t line);
    /// Call it at the file's end.
    void finish(char separator) const;

private:
    struct Mark {
        /// It was in a number where it cannot group thousands.
        bool decimal = false;
        /// The first number where it might, and its line.
        std::string doubtful{};
        std::uint64_t line = 0;
    };

    void note(Mark& mark, std::string_view text, std::size_t place, std::uint64_t line);
    [[noreturn]] static void refuse(const Mark& mark);

    Mark point_;
    Mark comma_;
};

} // namespace leash::playback
