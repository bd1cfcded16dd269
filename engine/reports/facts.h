#pragma once

#include "protocol/reports.h"
#include "store/transaction.h"

#include <array>

namespace tiffin::reports {

/// What a fact holds besides its measures. `At` is in seconds since 1970.
TIFFIN_ENUM(Tag, Id, At, Zone, Restaurant, Courier, Pay)

/// A tag or a measure.
class Field {
public:
    static constexpr std::size_t tags = static_cast<std::size_t>(Tag::Pay) + 1;
    static constexpr std::size_t measures = static_cast<std::size_t>(Measure::OverrideGain) + 1;

    constexpr Field(Tag tag) : m_index(static_cast<std::size_t>(tag)) {}
    constexpr Field(Measure measure) : m_index(tags + static_cast<std::size_t>(measure)) {}

    constexpr std::size_t index() const { return m_index; }
    const std::string& name() const
    {
        return m_index < tags ? namesOf<Tag>()[m_index] : namesOf<Measure>()[m_index - tags];
    }
    bool operator==(const Field&) const = default;

private:
    std::size_t m_index;
};

/// An ended order, an offer of one, or an entry of a courier's pay, as whole numbers.
class Fact {
public:
    static constexpr std::int64_t none = std::numeric_limits<std::int64_t>::min();

    Fact() { m_cells.fill(none); }

    bool has(Field field) const { return m_cells[field.index()] != none; }
    std::int64_t operator[](Field field) const { return m_cells[field.index()]; }
    std::int64_t& operator[](Field field) { return m_cells[field.index()]; }
    bool operator==(const Fact&) const = default;

private:
    std::array<std::int64_t, Field::tags + Field::measures> m_cells{};
};

/// An offer has its order's id, time, zone and restaurant, and the courier to whom it was made.
TIFFIN_ENUM(Sheet, Orders, Offers, Pay)

/// Both ends are included.
struct IdRange {
    std::int64_t first = 0;
    std::int64_t last = 0;
};

enum class Among : std::uint8_t { All, Unfiled };

/// The fields that are filed. A rating is not, so that it follows its review at once.
const std::vector<Field>& fieldsOf(Sheet sheet);
constexpr Sheet sheetOf(Measure measure)
{
    return measure == Measure::OfferAccepted ? Sheet::Offers : Sheet::Orders;
}

/// Works facts out from the tables that they stand for, by rising id.
std::vector<Fact> deriveFacts(store::Transaction& tx, Sheet sheet, IdRange ids, Among which = Among::All);

constexpr std::int64_t secondOf(Time time)
{
    return std::chrono::floor<Seconds>(time).time_since_epoch().count();
}

} // namespace tiffin::reports
