#include "simulation/rush/party.h"

#include "protocol/billing.h"
#include "simulation/rush/brasserie.h"
#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

constexpr int dessertCourse = 3;
constexpr std::array tableRequests{"Medium rare", "Sauce on the side", "No garlic", "Well done", "No butter"};

/// Drinks are not anyone's own, so like ones make one line.
std::vector<RoundLine> forTheTable(const std::vector<RoundLine>& lines)
{
    std::vector<RoundLine> merged;
    for (const auto& line : lines) {
        if (const auto same = std::ranges::find(merged, line.dishId, &RoundLine::dishId);
            same != merged.end())
            ++same->quantity;
        else
            merged.push_back({line.dishId, 1, line.options});
    }
    return merged;
}

} // namespace

SeatedParty::SeatedParty(RushStage& stage, const tiffin::Visit& visit, std::vector<VisitItem> items,
                         Random luck)
    : m_stage(stage), m_visit(visit), m_items(std::move(items)), m_luck(luck)
{
    // The evening's first tables are bound for the theatre.
    m_habits.hurried = luck.chance(0.3) || visit.seatedAt < stage.sitting.startsAt + 3min;
    m_habits.thirsty = luck.chance(0.8);
    m_habits.sweetToothed = luck.chance(0.75) && !m_habits.hurried;
    m_habits.splits = luck.chance(0.35) && visit.guests > 1;
    m_habits.pace = scatter(luck, 0.2) * (m_habits.hurried ? 0.8 : 1);
    if (luck.chance(0.35))
        m_habits.callsAfter = spanBetween(luck, 6min, 25min);
    if (luck.chance(0.1))
        m_habits.changesMindAfter = spanBetween(luck, 6min, 9min);
}

bool SeatedParty::isPast(Time start, Seconds usual) const
{
    return m_stage.now() >= start + roundSeconds(toSeconds(usual) * m_habits.pace);
}

bool SeatedParty::isTheMoment(std::optional<Seconds> afterSeating) const
{
    const auto seated = m_stage.now() - m_visit.seatedAt;
    return afterSeating && seated >= *afterSeating && seated < *afterSeating + diningGlance;
}

Time SeatedParty::lastServedAt() const
{
    auto last = m_visit.seatedAt;
    for (const auto& item : m_items) {
        if (item.course > 0)
            last = std::max(last, item.endedAt.value_or(last));
    }
    return last;
}

void SeatedParty::act(const Bill* bill)
{
    attend();
    if (bill) {
        pay(*bill);
        return;
    }
    serve();
    const auto held = nextHeldCourse(m_items);
    if (held && isCourseDue(m_items, *held) && isPast(lastServedAt(), 150s))
        send(FireCourse{m_visit.id, *held});
    else if (m_visit.billAskedAt)
        finish();
    else
        orderMore();
}

void SeatedParty::attend()
{
    if (isTheMoment(m_habits.callsAfter))
        send(CallWaiter{m_visit.id});
    else if (m_visit.waiterCalledAt && isPast(*m_visit.waiterCalledAt, 90s))
        send(AnswerCall{m_visit.id});
    if (isTheMoment(m_habits.changesMindAfter) && m_items.size() > 2 && isOutstanding(m_items.back()))
        send(CancelItem{m_visit.id, m_items.back().id});
}

void SeatedParty::serve()
{
    ServeItems tray{m_visit.id};
    for (const auto& item : m_items) {
        if (item.state != ItemState::Ready)
            continue;
        // A course goes out together, unless that would let a plate go cold.
        const bool complete = std::ranges::none_of(m_items, [&](const VisitItem& other) {
            return other.course == item.course && other.round == item.round && isOutstanding(other) &&
                   (other.state != ItemState::Ready || !isPast(other.readyAt.value_or(other.placedAt), 40s));
        });
        if (complete || isPast(item.readyAt.value_or(item.placedAt), 4min))
            tray.itemIds.push_back(item.id);
    }
    if (!tray.itemIds.empty())
        send(std::move(tray));
}

void SeatedParty::orderMore()
{
    const auto seated = m_visit.seatedAt;
    if (m_visit.rounds == 0 && isPast(seated, 80s) && order(forTheTable(choose(brasserie::drinks, 0, 1))))
        return;
    if (m_visit.rounds <= 1 && isPast(seated, 4min)) {
        auto lines = choose(brasserie::starters, 1, m_habits.hurried ? 0 : 0.6);
        std::ranges::move(choose(brasserie::mains, 2, 1), std::back_inserter(lines));
        if (order(std::move(lines)))
            return;
    }
    if (m_visit.rounds == 2 && m_habits.thirsty && isPast(seated, 16min) &&
        order(forTheTable(choose(brasserie::drinks, 0, 0.7)), true))
        return;

    const bool hadDessert = std::ranges::count(m_items, dessertCourse, &VisitItem::course) > 0;
    if (std::ranges::any_of(m_items, isOutstanding) || !isPast(lastServedAt(), hadDessert ? 5min : 10min))
        return;
    if (hadDessert || !m_habits.sweetToothed || !order(choose(brasserie::desserts, dessertCourse, 0.7)))
        send(AskForBill{m_visit.id});
}

void SeatedParty::finish()
{
    if (std::ranges::any_of(m_items, isOutstanding) || !isPast(*m_visit.billAskedAt, 2min))
        return;
    if (std::ranges::count(m_items, ItemState::Cancelled, &VisitItem::state) == std::ssize(m_items))
        send(EndVisit{m_visit.id});
    else
        send(MakeBill{m_visit.id});
}

void SeatedParty::pay(const Bill& bill)
{
    const auto unpaid = std::ranges::find_if(bill.parts, [](const BillPart& part) { return !part.paidAt; });
    const int index = static_cast<int>(unpaid - bill.parts.begin());
    if (unpaid == bill.parts.end() || !isPast(bill.madeAt, 150s + 20s * index))
        return;
    if (m_habits.splits && bill.split == SplitKind::OnePayer) {
        send(SplitBill{bill.id, bill.version, SplitKind::Equally,
                       std::min(m_visit.guests, SplitBill::mostParts)});
        return;
    }
    auto luck = m_luck.fork(static_cast<std::uint64_t>(index) + 100);
    const auto method = luck.chance(0.8) ? PaymentMethod::Card : PaymentMethod::Cash;
    const auto tip = unpaid->amount.scaled(5 * static_cast<std::int64_t>(luck.below(5)), 100);
    send(PayPart{bill.id, bill.version, index + 1, method, tip});
}

std::vector<RoundLine> SeatedParty::choose(const char* category, int course, double share) const
{
    std::vector<const Dish*> offered;
    for (const auto id : m_stage.dishesOf(m_visit.restaurantId)) {
        const auto* dish = m_stage.view().dishes().find(id);
        if (dish && dish->category == category && dish->isAvailable() &&
            dish->stock.value_or(m_visit.guests) >= m_visit.guests)
            offered.push_back(dish);
    }
    auto luck =
        m_luck.fork(static_cast<std::uint64_t>(m_visit.rounds) * 10 + static_cast<std::uint64_t>(course));
    std::vector<RoundLine> lines;
    for (int seat = 1; seat <= m_visit.guests && !offered.empty() && share > 0; ++seat) {
        if (seat > 1 && !luck.chance(share))
            continue;
        const auto& dish = *luck.pick(offered);
        RoundLine line{.dishId = dish.id, .seat = seat, .course = course};
        for (const auto& group : dish.optionGroups) {
            if (!group.options.empty() && (group.least > 0 || luck.chance(0.15)))
                line.options.push_back(luck.pick(group.options).name);
        }
        if (!dish.optionGroups.empty() && luck.chance(0.15))
            line.note = luck.pick(tableRequests);
        lines.push_back(std::move(line));
    }
    return lines;
}

bool SeatedParty::order(std::vector<RoundLine> lines, bool byGuest)
{
    if (lines.empty())
        return false;
    send(AddRound{m_visit.id, std::move(lines), byGuest});
    return true;
}

} // namespace tiffin::simulation
