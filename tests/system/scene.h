#pragma once

#include "protocol/dispatch.h"
#include "tests/system/rig.h"

namespace tiffin::test {

/// Every name, address and note of a customer holds this, so that it can be looked for where none may be.
constexpr const char* personalMark = "Zqx";

/// What the city's people see and remember when they make up a command, and their chance.
///
/// Asking for something of which there is none gives a blank, and marks the scene as lacking. The command is
/// then dropped, so that no deed needs to check.
class Scene {
public:
    Scene(Rig& rig, Random random) : m_rig(rig), m_random(random) {}

    const LiveView& view() const { return m_rig.view(); }
    Time now() const { return m_rig.now(); }
    Random& random() { return m_random; }

    void need(bool condition) { m_lacking = m_lacking || !condition; }
    bool takeLacking() { return std::exchange(m_lacking, false); }

    bool chance(double probability) { return m_random.chance(probability); }
    /// With both ends.
    int number(int least, int most) { return least + static_cast<int>(m_random.below(most - least + 1)); }
    Money money(int most) { return {number(0, most), view().city().currency}; }
    Seconds minutes(int least, int most) { return Seconds(number(least * 60, most * 60)); }
    Time inMinutes(int least, int most) { return now() + minutes(least, most); }
    Rate rate();
    GeoPoint place();
    QString label(const char* stem, int kinds = 1000)
    {
        return stem + (u' ' + QString::number(number(1, kinds)));
    }
    QString personal(const char* stem) { return label(stem) + u' ' + personalMark; }
    QString phone() { return "+91 98765 432" + QString::number(number(10, 49)); }

    template <NamedEnum Enum>
    Enum anyOf()
    {
        return static_cast<Enum>(m_random.below(namesOf<Enum>().size()));
    }
    template <class T>
    std::optional<T> maybe(double probability, T value)
    {
        return chance(probability) ? std::optional(std::move(value)) : std::nullopt;
    }
    template <class T>
    T oneOf(const std::vector<T>& items)
    {
        need(!items.empty());
        return items.empty() ? T{} : m_random.pick(items);
    }

    template <class Row>
    const Row& row(decltype(Row::id) id)
    {
        return orBlank(view().rows<Row>().find(id));
    }
    template <class Row, class Wanted>
    const Row& any(const Wanted& wanted)
    {
        const Row* chosen = nullptr;
        std::size_t seen = 0;
        for (const auto& candidate : view().rows<Row>()) {
            if (std::invoke(wanted, candidate) && m_random.below(++seen) == 0)
                chosen = &candidate;
        }
        return orBlank(chosen);
    }
    template <class Row>
    const Row& any()
    {
        return any<Row>([](const Row&) { return true; });
    }
    /// A row of one restaurant.
    template <class Row>
    const Row& anyAt(RestaurantId restaurant)
    {
        return any<Row>([&](const Row& candidate) { return candidate.restaurantId == restaurant; });
    }
    /// The id of any row or else none, as an optional field takes it.
    template <class Row>
    std::optional<decltype(Row::id)> maybeAny(double probability)
    {
        return !view().rows<Row>().empty() && chance(probability) ? std::optional(any<Row>().id)
                                                                  : std::nullopt;
    }

    /// As a screen would, before it shows a button.
    template <Message M>
    typename M::Reply ask(const Actor& actor, M query)
    {
        auto reply = m_lacking ? Error{} : replyTo<M>(m_rig.ask(Request::of(actor, std::move(query))));
        need(reply.has_value());
        return reply ? std::move(*reply) : typename M::Reply{};
    }

    Actor dispatcher() { return Actor::dispatcher(chance(0.5) ? "Dana" : "Dev"); }
    Actor manager(RestaurantId id) { return signedIn(Actor::restaurant(id), AccountKind::Manager); }
    Actor waiter(RestaurantId id) { return signedIn(Actor::restaurant(id), AccountKind::Waiter); }
    Actor cook(RestaurantId id) { return signedIn(Actor::restaurant(id), AccountKind::KitchenScreen); }
    Actor courier(CourierId id) { return signedIn(Actor::courier(id), AccountKind::Courier); }
    Actor integration() { return signedIn(Actor::dispatcher(), AccountKind::Integration); }
    /// Of any role, and for anybody.
    Actor stranger();

    PlaceOrder::Line lineAt(RestaurantId restaurant);
    Grounds grounds() { return {anyOf<Motive>(), chance(0.3) ? personal("Asked by") : QString()}; }

    void remember(const Event& event);
    void remember(const std::any& reply);
    /// One of the last few that had this ending.
    Order ended(Status status) { return oneOf(m_ended[status]); }
    Bill paidBill() { return oneOf(m_paidBills); }
    UndoOverride undo() { return oneOf(m_undos); }
    QString tabletCode() { return oneOf(m_tabletCodes); }

private:
    template <class Row>
    const Row& orBlank(const Row* found)
    {
        static const Row blank{};
        need(found != nullptr);
        return found ? *found : blank;
    }
    Actor signedIn(Actor actor, AccountKind kind) const;

    Rig& m_rig;
    Random m_random;
    bool m_lacking = false;
    std::map<Status, std::vector<Order>> m_ended;
    std::vector<Bill> m_paidBills;
    std::vector<UndoOverride> m_undos;
    std::vector<QString> m_tabletCodes;
};

} // namespace tiffin::test
