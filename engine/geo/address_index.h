#pragma once

#include "core/result.h"
#include "geo/street_map.h"

#include <memory>

namespace tiffin::geo {

/// How far a match can be trusted to be the door that was meant. Surest first.
enum class Certainty : std::uint8_t {
    /// What was typed, apart from case, accents, order and abbreviations.
    Exact,
    /// A door or a place on the map, once a typing error is put right.
    Corrected,
    /// A door or a place of which only a part was typed, or beside which stood words that mean nothing here.
    Completed,
    /// The street has no such number on the map, so this is the place of the closest that it has.
    NearbyNumber,
    /// Somewhere on the street.
    StreetOnly,
};

struct AddressMatch {
    /// To show and to keep: written the country's way, with any flat that was typed after it.
    QString text;
    /// Of an eatery or a park; empty for a plain address.
    QString name;
    QString street;
    /// As the map has it. With `NearbyNumber` it is the neighbour's, and `text` keeps the one typed.
    QString number;
    /// Tells like-named streets apart. Empty if the map has no districts.
    QString district;
    GeoPoint location;
    Certainty certainty = Certainty::Exact;
};

/// Offline search over a map's addresses, streets and named places.
///
/// It keeps no reference to the map and never changes; any number of threads may ask at once. Building it
/// takes about a second for a very large city, so a screen does that off its own thread.
class AddressIndex {
public:
    /// `country` (ISO 3166) says how addresses are written.
    AddressIndex(const StreetMap& map, const QString& country);
    ~AddressIndex();

    /// Whether the map has nothing to search.
    bool isEmpty() const;

    /// Suggestions for what has been typed so far, best first. Equal ones come nearest the map's middle
    /// first.
    std::vector<AddressMatch> search(const QString& text, std::size_t limit = 8) const;

    /// The one door that a whole address means, for when nobody is there to choose: `Exact` or `Corrected`,
    /// and with no rival. Otherwise an error that says what is in doubt and names the closest matches, so it
    /// is for the sender's eyes and must not be stored as a command's reply.
    Result<AddressMatch> resolve(const QString& text) const;

    /// What to call a pin: a door within 60 m (`Exact`), or else a street within 150 m (`StreetOnly`).
    std::optional<AddressMatch> at(GeoPoint pin) const;

private:
    class Parts;
    std::unique_ptr<const Parts> m_parts;
};

} // namespace tiffin::geo
