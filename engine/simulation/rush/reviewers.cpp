#include "simulation/rush/reviewers.h"

#include "simulation/rush/chance.h"

namespace tiffin::simulation {
namespace {

constexpr std::array praise{"Hot, quick and just as ordered.", "Generous portions. We will order again.",
                            "The best we have had around here.", "Well packed, and nothing spilled.",
                            "Lovely food and a friendly courier."};
constexpr std::array shrugs{"Fine, but nothing special.", "Tasty, though the portions have shrunk.",
                            "A little bland this time."};
constexpr std::array complaints{"Greasy and over-salted.", "The sauce had leaked all over the bag.",
                                "Not worth the price."};
constexpr std::array lateRemarks{"It took far longer than we were told.", "Lukewarm by the time it came.",
                                 "A long wait, with hungry children."};

QString commentOn(int rating, bool late, Random& luck)
{
    if (luck.chance(0.4))
        return {};
    if (rating >= 4)
        return luck.pick(praise);
    if (late)
        return luck.pick(lateRemarks);
    return rating == 3 ? luck.pick(shrugs) : luck.pick(complaints);
}

} // namespace

Reviewers::Reviewers(RushStage& stage, const Random& random)
    : m_stage(stage), m_restaurantLuck(random.fork(1)), m_orderLuck(random.fork(2))
{
    stage.follow([this](const Event& event) {
        event.forEachPut<Order>([this](const Order& order) {
            if (order.status == Status::Delivered && order.adjustments == 0 &&
                m_stage.venueOf(order.restaurantId))
                consider(order);
        });
    });
}

void Reviewers::consider(const Order& order)
{
    auto luck = streamOf(m_orderLuck, order.id);
    const double minutesLate = std::max(0.0, toSeconds(*order.closedAt - order.targetAt) / 60);
    const bool late = minutesLate > 1;
    if (!luck.chance(late ? 0.3 : 0.12))
        return;
    const double usual = streamOf(m_restaurantLuck, order.restaurantId).between(3.7, 5.0);
    const double verdict = luck.normal(usual, 0.7) - (late ? 0.7 + minutesLate / 10 : 0);
    const int rating = std::clamp(static_cast<int>(std::lround(verdict)), 1, 5);
    const auto at = *order.closedAt + spanBetween(luck, 1min, 12min);
    m_due.emplace(at,
                  std::pair(order.customerId, ReviewOrder{order.id, rating, commentOn(rating, late, luck)}));
}

void Reviewers::act()
{
    for (; !m_due.empty() && m_due.begin()->first <= m_stage.now(); m_due.erase(m_due.begin())) {
        const auto& [customer, review] = m_due.begin()->second;
        m_stage.client.send(Actor::customer(customer), review);
    }
}

} // namespace tiffin::simulation
