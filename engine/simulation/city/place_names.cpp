#include "simulation/city/place_names.h"

#include "simulation/city/words.h"

namespace tiffin::simulation {
namespace {

constexpr auto townNames = "Alderport, Marlow Falls, Kestrel Ford, Port Ellery, Wrenmouth, Calder Rapids, "
                           "Harrowgate Ferry, Linden Crossing";
constexpr auto waterNames =
    "Tamsin, Otter, Heron, Sable, Arrow, Larkin, Merrow, Silver, Teal, Corran, Bittern, "
    "Willet, Mirror, Lantern, Cress, Osprey";
constexpr auto districtStems =
    "Ash, Bell, Briar, Brook, Clay, Cold, Copper, Crane, Elm, Fair, Fern, Fox, Glen, Green, Hazel, High, "
    "Holly, "
    "Iron, Kings, Lark, Maple, Marsh, Mill, Oak, Pine, Red, Rose, Stone, Thorn, Well, Wind, Wood";
constexpr auto districtEndings = "field, mont, dale, gate, bury, haven, crest, ton, side, wick, view, ford";
constexpr auto parkStems =
    "Founders, Jubilee, Pioneer, Orchard, Liberty, Meadow, Veterans, Prospect, Unity, "
    "Kite, Foxglove, Bandstand, Observatory, Magnolia, Quarry, Settlers, Sundial, Acorn, "
    "Lamplight, Harvest";
constexpr auto avenueStems =
    "Union, Market, Commerce, Grand, Station, Capitol, Harbor, Central, Meridian, Summit, College, "
    "Cathedral, "
    "Exchange, Foundry, Granary, Garrison, Highland, Independence, Lakeview, Monument, Prairie, Republic, "
    "Sunset, Territory, University, Victory, Western, Armory, Canal, Depot, Federal, Frontier, Mission, "
    "Ridge, "
    "Tannery, Vineyard, Arsenal, Beacon, Courthouse, Ferry";
constexpr auto streetStems =
    "Acacia, Alder, Almond, Aspen, Aster, Beech, Birch, Bramble, Cedar, Cherry, Chestnut, Clover, Cypress, "
    "Dogwood, Elder, Elm, Fennel, Hawthorn, Heather, Hickory, Iris, Ivy, Jasmine, Juniper, Laurel, Lilac, "
    "Linden, Locust, Maple, Mulberry, Myrtle, Oak, Olive, Pear, Pecan, Plum, Poplar, Quince, Rowan, Sage, "
    "Sorrel, Spruce, Sumac, Sycamore, Tamarack, Thistle, Tulip, Walnut, Willow, Yarrow, Cardinal, Curlew, "
    "Finch, Kestrel, Linnet, Mallard, Oriole, Plover, Quail, Raven, Robin, Sparrow, Starling, Swift, Thrush, "
    "Wren, Abbott, Ames, Baird, Barlow, Bishop, Boone, Calloway, Carver, Chandler, Colby, Cooper, Dalton, "
    "Draper, Easton, Emery, Farley, Fletcher, Fuller, Garland, Gibbs, Hale, Harlow, Hayes, Holt, Ingram, "
    "Jarvis, Keene, Kimball, Lambert, Lowell, Mason, Mercer, Nash, Norris, Oakes, Palmer, Porter, Quincy, "
    "Ramsey, Sawyer, Sexton, Slater, Tanner, Thatcher, Turner, Upton, Vance, Warren, Weaver, Whitman, Yates, "
    "Amber, Anchor, Barley, Brick, Chapel, Cobalt, Dairy, Flint, Forge, Garnet, Granite, Hearth, Kiln, "
    "Lantern, "
    "Marble, Orchard, Pearl, School, Slate, Spring, Stable, Temple, Tower, Well";

} // namespace

PlaceNames::Deck::Deck(const char* stems, const char* endings, Random random)
    : m_stems(listed(stems)), m_endings(listed(endings))
{
    random.shuffle(m_stems);
    if (m_endings.isEmpty())
        m_endings << QString();
}

QString PlaceNames::Deck::deal()
{
    const auto stem = m_dealt % m_stems.size();
    const auto round = m_dealt++ / m_stems.size();
    return m_stems[stem] + m_endings[(stem + round) % m_endings.size()];
}

PlaceNames::PlaceNames(Random random)
    : m_towns(townNames, "", random.fork(1)),
      m_waters(waterNames, "", random.fork(2)),
      m_districts(districtStems, districtEndings, random.fork(3)),
      m_parks(parkStems, " Park,  Green,  Gardens,  Common", random.fork(4)),
      m_avenues(avenueStems, " Avenue,  Boulevard,  Road", random.fork(5)),
      m_streets(streetStems, " Street,  Lane,  Road,  Way,  Drive", random.fork(6))
{
}

QString PlaceNames::street(geo::RoadRank rank)
{
    return rank <= geo::RoadRank::Secondary ? m_avenues.deal() : m_streets.deal();
}

QString PlaceNames::numberedStreet(int number)
{
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const int last = number / 10 % 10 == 1 || number % 10 > 3 ? 0 : number % 10;
    return QString::number(number) + endings[static_cast<std::size_t>(last)] + " Street";
}

} // namespace tiffin::simulation
