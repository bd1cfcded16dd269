#pragma once

#include "geo/addresses/usage.h"
#include "geo/addresses/vocabulary.h"
#include "geo/point_index.h"
#include "geo/street_map.h"

namespace tiffin::geo::addresses {

struct Door {
    QString number;
    Point point;
    /// The numbers that it covers: 12 and 12 for "12 B", 12 and 16 for "12-16". Zero if it has no digits.
    int low = 0;
    int high = 0;
    std::uint32_t site = 0;
};

/// Whether "low-high" can be the numbers of one building, rather than a number and a flat.
bool isRange(int low, int high);

enum class SiteKind : std::uint8_t { Street, Eatery, Grounds, District, City };

/// One thing that has a name. Like-named streets that lie apart are a site each.
struct Site {
    SiteKind kind = SiteKind::Street;
    QString name;
    /// An eatery's, with the number first.
    QString address;
    Point point;
    /// Its part of `Gazetteer::doors`, which is in order of number.
    std::uint32_t firstDoor = 0;
    std::uint32_t doorCount = 0;
};

/// A name as it is searched for, and its part of `Gazetteer::sites`.
struct Name {
    std::vector<std::uint32_t> words;
    std::uint32_t firstSite = 0;
    std::uint32_t siteCount = 0;
};

/// A map's names and doors, arranged for looking up.
struct Gazetteer {
    explicit Gazetteer(const StreetMap& map);

    std::span<const Site> sitesOf(const Name& name) const { return {&sites[name.firstSite], name.siteCount}; }
    std::span<const Door> doorsOf(const Site& site) const
    {
        return std::span(doors).subspan(site.firstDoor, site.doorCount);
    }
    QString districtAt(Point point) const;

    Vocabulary vocabulary;
    /// These two have an entry for each word of the vocabulary.
    std::vector<WordKind> kinds;
    std::vector<std::vector<std::uint32_t>> namesWith;

    std::vector<Name> names;
    std::vector<Site> sites;
    std::vector<Door> doors;
    std::vector<District> districts;
    Point middle;

    PointIndex doorPoints;
    PointIndex districtPoints;
    /// Points along the named streets, and the site of each.
    PointIndex kerbPoints;
    std::vector<std::uint32_t> kerbSites;
};

} // namespace tiffin::geo::addresses
