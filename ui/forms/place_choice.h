#pragma once

#include "geo/address_index.h"
#include "ui/forms/place_field.h"
#include "ui/forms/suggestions.h"

namespace tiffin::ui {

/// A place that can be taken, or has been.
struct PlaceChoice {
    enum class Source : std::uint8_t { Search, Known, Pin, Online };

    ChosenPlace place;
    Source source = Source::Pin;
    std::optional<geo::AddressMatch> match;
    /// The credit of the server that found it online.
    QString credit;

    bool isRough() const
    {
        return source == Source::Search && match->certainty >= geo::Certainty::NearbyNumber;
    }
    bool lacksNumber() const { return isRough() && match->text == match->street; }
};

Suggestion suggestionOf(const PlaceChoice& choice);
/// How sure a taken place is, and what to do if it is not.
QString describe(const PlaceChoice& chosen);

} // namespace tiffin::ui
