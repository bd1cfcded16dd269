#pragma once

#include "core/random.h"
#include "geo/street_map.h"

#include <QStringList>

namespace tiffin::simulation {

/// Deals out invented names. None comes twice until its kind has run out.
class PlaceNames {
public:
    explicit PlaceNames(Random random);

    QString town() { return m_towns.deal(); }
    QString river() { return m_waters.deal() + " River"; }
    QString lake() { return m_waters.deal() + " Lake"; }
    QString district() { return m_districts.deal(); }
    QString park() { return m_parks.deal(); }
    QString street(geo::RoadRank rank);
    /// "1st Street" for one.
    static QString numberedStreet(int number);

private:
    class Deck {
    public:
        /// Each stem with each ending. Every stem comes up before any comes again.
        Deck(const char* stems, const char* endings, Random random);
        QString deal();

    private:
        QStringList m_stems;
        QStringList m_endings;
        qsizetype m_dealt = 0;
    };

    Deck m_towns;
    Deck m_waters;
    Deck m_districts;
    Deck m_parks;
    Deck m_avenues;
    Deck m_streets;
};

} // namespace tiffin::simulation
