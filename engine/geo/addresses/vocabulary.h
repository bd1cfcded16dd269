#pragma once

#include "geo/addresses/tokens.h"

#include <optional>

namespace tiffin::geo::addresses {

/// How a typed word differs from one of the map's.
struct Likeness {
    static constexpr std::uint8_t unlike = 255;

    /// Letters added, dropped, changed, or swapped with the next.
    std::uint8_t edits = unlike;
    /// Only the word's beginning was typed.
    bool partial = false;

    explicit operator bool() const { return edits != unlike; }
};

/// The distinct words of a map, numbered in alphabetical order.
class Vocabulary {
public:
    struct Hit {
        std::uint32_t word = 0;
        Likeness likeness;
    };

    Vocabulary() = default;
    explicit Vocabulary(std::vector<Word> words);

    std::size_t size() const { return m_words.size(); }
    const Word& operator[](std::uint32_t word) const { return m_words[word]; }
    std::optional<std::uint32_t> find(const Word& word) const;
    bool hasWordBeginning(const Word& beginning) const;

    /// The words within `edits` of the typed one, and those that begin within `partialEdits` of it.
    ///
    /// The sorted list is walked as a trie: words that begin alike share their rows of the edit-distance
    /// table, and a beginning that is already too far off is skipped with all its words.
    std::vector<Hit> near(const Word& typed, int edits, int partialEdits) const;

private:
    std::vector<Word> m_words;
    /// How many letters each word begins with that the one before does too.
    std::vector<std::uint8_t> m_shared;
};

} // namespace tiffin::geo::addresses
