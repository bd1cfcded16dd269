#include "tests/dining/evening.h"

#include "store/event_log.h"

namespace tiffin::test {

Evening::Evening()
{
    auto settings = town.view().city().settings;
    settings.dispatchMode = DispatchMode::Off;
    town.must(Actor::administrator(), ChangeSettings{settings});
    m_courier = town.addCourier(100_m);
    m_screens.emplace(town);
}

Waiter& Evening::waiter()
{
    m_screens->dining.user.look();
    return m_screens->dining.user;
}

void Evening::restart()
{
    m_screens.reset();
    town.restart(2min);
    m_screens.emplace(town);
}

OrderId Evening::takeDelivery(const QStringList& dishes)
{
    auto body = town.orderBody();
    QJsonArray lines;
    for (const auto& name : dishes)
        lines.append(QJsonObject{{"item_id", qint64(town.dish(name).value)}, {"quantity", 1}});
    body["lines"] = lines;
    const OrderId order{town.post("/v1/orders", body)["id"].toInt()};
    auto& manager = m_screens->counter.user;
    manager.look();
    manager.tap(manager.card("New", order.value), "accepted");
    town.skip(20s);
    return order;
}

void Evening::deliver(OrderId order)
{
    town.assign({order}, m_courier);
    if (town.offeredTo(order))
        QVERIFY(town.answer(m_courier, true));
    QCOMPARE(town.order(order).status, Status::Ready);
    QVERIFY(town.move(Actor::courier(m_courier), order, Status::PickedUp));
    QVERIFY(town.move(Actor::dispatcher(), order, Status::Delivered));
}

void Evening::workCards(std::initializer_list<ui::CookStep> steps)
{
    auto& cook = m_screens->kitchen.user;
    auto& board = cook.board();
    const auto isDue = [&](const ui::TicketCard& card) {
        return card.step && std::ranges::count(steps, *card.step) > 0 &&
               (!card.held || card.step == ui::CookStep::Acknowledge);
    };
    for (int taps = 0; taps < 100; ++taps) {
        cook.look();
        const auto card = std::ranges::find_if(board.cards(), isDue);
        if (card == board.cards().end())
            return;
        const auto key = card->key;
        for (int page = 0; page < board.pageCount() && board.boxOf(key, ui::StripKind::Button).isEmpty();
             ++page)
            board.turnTo(page);
        cook.touch(board.boxOf(key, ui::StripKind::Button).center());
        cook.look();
        town.skip(30s);
    }
    throw std::runtime_error("The kitchen's screen never ran out of work: " + cook.toast().toStdString());
}

void Evening::startCooking()
{
    workCards({ui::CookStep::Acknowledge, ui::CookStep::Start});
}

void Evening::cook()
{
    startCooking();
    town.skip(6min);
    workCards({ui::CookStep::Bump});
}

void Evening::serve()
{
    auto& screen = waiter();
    for (const auto& summons : screen.summonses()) {
        if (summons.endsWith(" ready")) {
            screen.tap("table" + summons.section(u':', 0, 0).section(u' ', 1).section(u'+', 0, 0));
            screen.tap("serve");
        }
    }
    town.skip(8min);
}

std::map<TicketId, std::vector<Ticket>> Evening::ticketHistories()
{
    std::map<TicketId, std::vector<Ticket>> histories;
    const auto connection = connectTo(town);
    const auto read = store::transact(*connection, store::Access::Read, [&] {
        store::Transaction tx(*connection, town.view().city());
        for (const auto& event : store::readEvents(tx, 0, 100'000))
            event.forEachPut<Ticket>([&](const Ticket& ticket) { histories[ticket.id].push_back(ticket); });
    });
    if (!read)
        throw std::runtime_error(read.error().message.toStdString());
    return histories;
}

} // namespace tiffin::test
