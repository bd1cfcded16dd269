#pragma once

#include "geo/address_index.h"
#include "geo/addresses/gazetteer.h"

#include <set>

namespace tiffin::geo::addresses {

/// What a country's addresses are like.
struct Custom {
    explicit Custom(const QString& country);

    QString country;
    bool numberFirst = false;
    bool staircases = false;
    /// The words of the country's names, which may follow an address.
    std::set<Word> countryWords;
};

/// One way to understand the whole of a text.
struct Reading {
    const Site* site = nullptr;
    const Door* door = nullptr;
    Certainty certainty = Certainty::Exact;
    /// Lower is likelier.
    float cost = 0;
    /// The part of the cost that is not about the house number.
    float costOfName = 0;
    /// It rests on more correcting than may be done unseen.
    bool bold = false;
    /// From a district or a place that the text also names.
    std::optional<Metres> fromMention;
    /// These three are as they were typed.
    QString number;
    QString flat;
    QString unknownWord;

    Point point() const { return door ? door->point : site->point; }
};

/// The best reading for each door or site that the text may mean, likeliest first.
std::vector<Reading> readingsOf(const QString& text, const Gazetteer& gazetteer, const Custom& custom);

} // namespace tiffin::geo::addresses
