#pragma once

#include "io/camera_settings.hpp"

#include <deque>

// A shape's custom properties, as if they were keys of a rig file.

namespace leash::io {

/// The *loose* form of a name: lower case, with no separators. LDtk forbids dots in names, and capitalises them.
std::string loosely(std::string_view name);
/// True if `slip` is a likely typo for `word`, or is `word` with "camera" before it. Both must be in loose form.
bool nearly(std::string_view word, std::string_view slip);

/// The keys that a kind of shape may have, by their loose names.
class Vocabulary {
public:
    /// Property names omit `prefix`, with which every key begins.
    Vocabulary(std::span<const std::string> keys, std::string_view prefix);

    struct Match {
        /// Empty for a property that is the game's own.
        std::string key{};
        bool exact = false;
    };
    const Match& match(const std::string& name);

private:
    std::vector<std::pair<std::string, std::string>> keys_;
    std::map<std::string, Match> known_;
};

class Properties {
public:
    Properties(const Shape& shape, Vocabulary& vocabulary, Place place);

    std::vector<Entry> entries;
    /// The properties that look like a misspelt key, each as its name and that key.
    std::vector<std::pair<std::string, std::string>> slips;
    /// The properties that give a key a second value, which is not used.
    std::vector<const Property*> repeats;

private:
    const toml::node& value_of(const std::string& key, const Property& property, Place place);

    std::deque<toml::array> values_;
};

} // namespace leash::io
