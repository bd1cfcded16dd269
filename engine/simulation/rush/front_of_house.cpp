#include "simulation/rush/front_of_house.h"

#include "simulation/phone_numbers.h"
#include "simulation/rush/brasserie.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

constexpr std::size_t bookingsInHand = 8;
constexpr double walkInsPerHour = 24;
constexpr std::array partySizes{1, 2, 2, 2, 2, 2, 3, 3, 4, 4, 4, 5, 6};
constexpr std::array bookingNotes{"Birthday, bring a candle", "Nut allergy", "One high chair",
                                  "Wheelchair user", "Coeliac: no gluten"};

} // namespace

FrontOfHouse::FrontOfHouse(RushStage& stage, Random random)
    : m_stage(stage), m_doorLuck(random.fork(1)), m_bookingLuck(random.fork(2)), m_partyLuck(random.fork(3))
{
}

void FrontOfHouse::setTakenOver(RestaurantId restaurant, bool takenOver)
{
    if (restaurant == m_restaurant)
        m_takenOver = takenOver;
}

void FrontOfHouse::act()
{
    const auto now = m_stage.now();
    if (!m_stage.setting.brasserie || m_stage.sitting.isPast() || now < m_nextGlance)
        return;
    m_nextGlance = now + diningGlance;
    if (!m_restaurant) {
        m_restaurant = m_stage.restaurantOf(*m_stage.setting.brasserie);
        m_stage.client.send(staff(), ChangeFloorPlan{m_restaurant, brasserie::floorPlan()});
        return;
    }
    if (m_takenOver || !m_stage.view().restaurants().contains(m_restaurant))
        return;
    receiveBookedParties();
    if (now < m_stage.sitting.lastOrderAt) {
        takeBooking();
        receiveWalkIn();
    }
    clearTables();
    attendParties();
}

void FrontOfHouse::takeBooking()
{
    const auto inHand =
        std::ranges::count(m_stage.view().rows<Booking>(), m_restaurant, &Booking::restaurantId);
    if (static_cast<std::size_t>(inHand) >= bookingsInHand)
        return;
    using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;
    const auto person = m_doorLuck.below(phoneNumberCount);
    BookTable command{.restaurantId = m_restaurant,
                      .guests = std::max(2, m_doorLuck.pick(partySizes)),
                      .startsAt =
                          std::chrono::ceil<Quarters>(m_stage.now() + spanBetween(m_doorLuck, 20min, 150min)),
                      .name = m_stage.names[person],
                      .phone = phoneNumber(person)};
    if (m_doorLuck.chance(0.4))
        command.note = m_doorLuck.pick(bookingNotes);
    m_stage.client.send(staff(), std::move(command));
}

void FrontOfHouse::receiveBookedParties()
{
    for (const auto& booking : m_stage.view().rows<Booking>()) {
        auto luck = streamOf(m_bookingLuck, booking.id);
        const bool staysAway = luck.chance(0.08);
        if (booking.restaurantId != m_restaurant || staysAway ||
            m_stage.now() < booking.startsAt + spanBetween(luck, -6min, 9min))
            continue;
        const auto* table = m_stage.view().rows<DiningTable>().find(booking.tableId);
        if (!table || table->bookingId != booking.id)
            table = tableFor(booking.guests);
        if (table)
            m_stage.client.send(staff(), SeatParty{table->id, booking.guests, booking.id});
    }
}

void FrontOfHouse::receiveWalkIn()
{
    const auto now = m_stage.now();
    if (now < m_nextWalkIn)
        return;
    // There is a queue when the doors open.
    const double perHour = walkInsPerHour * (now < m_stage.sitting.startsAt + 20min ? 3 : 1);
    m_nextWalkIn = now + roundSeconds(3600 / perHour * m_doorLuck.between(0.3, 1.7));
    const int guests = m_doorLuck.pick(partySizes);
    if (const auto* table = tableFor(guests))
        m_stage.client.send(staff(), SeatParty{table->id, guests});
}

const DiningTable* FrontOfHouse::tableFor(int guests)
{
    const auto isSpokenFor = [&](const DiningTable& table) {
        return std::ranges::any_of(m_stage.view().rows<Booking>(), [&](const Booking& booking) {
            return booking.tableId == table.id && booking.startsAt < m_stage.now() + 1h;
        });
    };
    std::vector<const DiningTable*> fitting;
    for (const auto& table : m_stage.view().rows<DiningTable>()) {
        if (table.restaurantId == m_restaurant && table.state == TableState::Free && table.seats >= guests &&
            !isSpokenFor(table))
            fitting.push_back(&table);
    }
    m_doorLuck.shuffle(fitting);
    return fitting.empty() ? nullptr : *std::ranges::min_element(fitting, {}, &DiningTable::seats);
}

void FrontOfHouse::clearTables()
{
    for (const auto& table : m_stage.view().rows<DiningTable>()) {
        if (table.restaurantId == m_restaurant && table.state == TableState::Cleaning &&
            m_stage.now() >= table.since + 2min + 15s * table.seats)
            m_stage.client.send(staff(), MarkTableReady{table.id});
    }
}

void FrontOfHouse::attendParties()
{
    const auto& view = m_stage.view();
    std::map<VisitId, std::vector<VisitItem>> items;
    for (const auto& item : view.rows<VisitItem>())
        items[item.visitId].push_back(item);
    for (const auto& visit : view.rows<tiffin::Visit>()) {
        if (visit.restaurantId != m_restaurant)
            continue;
        const auto bill = std::ranges::find(view.rows<Bill>(), visit.id, &Bill::visitId);
        SeatedParty(m_stage, visit, std::move(items[visit.id]), streamOf(m_partyLuck, visit.id))
            .act(bill == view.rows<Bill>().end() ? nullptr : &*bill);
    }
}

} // namespace tiffin::simulation
