#include "net/remote/remote_client.h"
#include "protocol/access.h"
#include "protocol/credentials.h"
#include "tests/benchmarks/net/served_city.h"
#include "ui/kitchen/kitchen_view.h"
#include "ui/kitchen/ticket_board.h"
#include "ui/widgets/selection.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpSocket>

namespace tiffin::test {
namespace {

constexpr int restaurantCount = 200;
constexpr RestaurantId watched{1};

void runUntil(const std::function<bool()>& holds)
{
    const QDeadlineTimer patience(30s);
    while (!holds()) {
        if (patience.hasExpired())
            throw std::runtime_error("The screen did not get there in 30 seconds.");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

template <Message M>
typename M::Reply must(Client& client, const Actor& actor, M message)
{
    std::optional<Result<typename M::Reply>> reply;
    client.send(actor, std::move(message), &client, [&](auto given) { reply.emplace(std::move(given)); });
    runUntil([&] { return reply.has_value(); });
    if (!*reply)
        throw std::runtime_error(reply->error().message.toStdString());
    return **reply;
}

/// A server in its own process with a durable store, and one restaurant's kitchen screen on it.
class RemoteKitchen {
public:
    RemoteKitchen()
    {
        runUntil([&] { return m_screen.isOpen(); });
        m_view.emplace(m_screen, nullptr, m_selection);
        m_view->resize(1920, 1080);
        m_view->show();
        for (auto* socket : {&m_customer, &m_others}) {
            socket->connectToHost(QHostAddress::LocalHost, m_city.port());
            socket->waitForConnected();
        }
        // The rest of the city orders as in the rush: 14 a second.
        QObject::connect(&m_others, &QTcpSocket::readyRead, [this] { m_others.readAll(); });
        QObject::connect(&m_rush, &QTimer::timeout, [this] {
            m_otherOrders += m_otherOrders % restaurantCount == restaurantCount - 1 ? 2 : 1;
            m_others.write(m_city.orderRequest(m_otherOrders));
        });
        m_rush.start(71ms);
    }

    /// Places an order. Gives the milliseconds until its reply, and until the screen has painted with its
    /// card.
    std::pair<double, double> order()
    {
        auto& board = *m_view->findChild<ui::TicketBoard*>();
        const auto before = board.cards().size();
        std::optional<double> replied, painted;
        QElapsedTimer stopwatch;
        const auto elapsed = [&] { return static_cast<double>(stopwatch.nsecsElapsed()) / 1e6; };
        const QObject listening;
        QObject::connect(&m_customer, &QTcpSocket::readyRead, &listening, [&] {
            m_customer.readAll();
            replied = replied.value_or(elapsed());
        });
        QObject::connect(&board, &ui::TicketBoard::painted, &listening, [&] {
            if (board.cards().size() > before)
                painted = painted.value_or(elapsed());
        });
        stopwatch.start();
        m_customer.write(m_city.orderRequest(m_ownOrders++ * restaurantCount));
        m_customer.flush();
        runUntil([&] { return replied && painted; });
        return {*replied, *painted};
    }

    /// Cancels the oldest order and acknowledges its void.
    void clearOne()
    {
        auto& board = *m_view->findChild<ui::TicketBoard*>();
        const auto before = board.cards().size();
        const auto card = board.cards().front();
        const auto staff = Actor::restaurant(watched);
        must(m_manager, staff,
             MoveOrder{card.key.order, Status::Accepted, Status::Cancelled, EndReason::Other});
        must(m_screen, staff, AcknowledgeVoids{card.ticketsFor(ui::CookStep::Bump)});
        runUntil([&] { return board.cards().size() < before; });
    }

private:
    Pairing pairingWith(const QString& key) const
    {
        return {QString("http://127.0.0.1:%1").arg(m_city.port()), {}, key};
    }

    Pairing pair(AccountKind kind)
    {
        net::RemoteClient owner(pairingWith(m_city.key()), m_clock);
        runUntil([&] { return owner.isOpen(); });
        const auto account = must(owner, Actor::administrator(),
                                  AddAccount{kind, QString::fromStdString(nameOf(kind)), {}, watched});
        return pairingWith(must(owner, Actor::administrator(), IssueKey{account.id}).key);
    }

    SystemClock m_clock;
    ServedCity m_city{{.restaurants = restaurantCount, .accepting = true}, false};
    net::RemoteClient m_manager{pair(AccountKind::Manager), m_clock};
    net::RemoteClient m_screen{pair(AccountKind::KitchenScreen), m_clock};
    ui::Selection m_selection;
    std::optional<ui::KitchenView> m_view;
    QTcpSocket m_customer;
    QTcpSocket m_others;
    QTimer m_rush;
    std::int64_t m_ownOrders = 0;
    std::int64_t m_otherOrders = 0;
};

void measure(int waiting, int trials)
{
    RemoteKitchen kitchen;
    for (int count = 0; count < waiting; ++count)
        kitchen.order();
    std::map<QString, std::vector<double>> times;
    for (int trial = 0; trial < trials; ++trial) {
        const auto [replied, painted] = kitchen.order();
        times["http_reply"].push_back(replied);
        times["painted"].push_back(painted);
        kitchen.clearOne();
    }
    QJsonObject report{{"cards_waiting", waiting}, {"trials", trials}, {"target_p99_ms", 100}};
    for (auto& [name, values] : times) {
        std::ranges::sort(values);
        report[name + "_p50_ms"] = std::round(values[values.size() / 2] * 10) / 10;
        report[name + "_p99_ms"] = std::round(values[values.size() * 99 / 100] * 10) / 10;
    }
    std::puts(QJsonDocument(report).toJson(QJsonDocument::Compact).constData());
    std::fflush(stdout);
}

} // namespace
} // namespace tiffin::test

/// From writing an order's request to a remote kitchen screen's paint with its card. The baseline is the HTTP
/// reply to that same request. The one argument is the number of trials.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    tiffin::ui::applyTheme(tiffin::ui::ThemeKind::Dark);
    // Uncaught, a failure would leave the server running.
    try {
        for (const int waiting : {8, 60})
            tiffin::test::measure(waiting, std::max(1, QApplication::arguments().value(1, "1000").toInt()));
    } catch (const std::runtime_error& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
