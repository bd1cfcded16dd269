#pragma once

#include "geo/addresses/gazetteer.h"

namespace tiffin::geo::addresses {

/// A run of typed tokens taken as one of the map's names.
struct Naming {
    const Name* name = nullptr;
    /// The tokens from `first` up to `last`.
    int first = 0;
    int last = 0;
    /// Zero for the name as it is; about one for each typing error.
    float cost = 0;
    int edits = 0;
    /// A word of the name is missing or unfinished.
    bool incomplete = false;
    /// An edit is one that could as well turn another real name into this one.
    bool bold = false;

    bool covers(int token) const { return token >= first && token < last; }
};

/// The ways in which the likeliest names can be read into the tokens.
std::vector<Naming> findNamings(const Gazetteer& gazetteer, const std::vector<Token>& tokens);

/// The tokens as they are, and again for each stray or missing space that keeps a word from being found.
std::vector<std::vector<Token>> respacings(const Vocabulary& vocabulary, const std::vector<Token>& tokens);

} // namespace tiffin::geo::addresses
