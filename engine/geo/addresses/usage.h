#pragma once

#include "geo/addresses/tokens.h"

/// How people write addresses, in several languages at once: a city may have two.
namespace tiffin::geo::addresses {

enum class WordKind : std::uint8_t {
    Proper,
    /// "street", "rua"
    StreetType,
    /// "de", "the"
    Particle,
};

WordKind kindOf(const Word& word);

/// What else the word may be written as: "st" gives "street" and "saint", "saint" gives "st", and "hauptstr"
/// gives "hauptstrasse". Most are words of no map.
std::vector<Word> otherSpellings(const Word& word);

/// "apt", "floor"
bool announcesFlat(const Word& word);
/// "no", "nr"
bool announcesNumber(const Word& word);

} // namespace tiffin::geo::addresses
