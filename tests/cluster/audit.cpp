#include "tests/cluster/audit.h"

#include "catalog/cities.h"
#include "protocol/dispatch.h"
#include "store/event_log.h"
#include "store/migrations.h"

namespace tiffin::test {
namespace {

constexpr const char* lost = "An acknowledged command was lost";
constexpr const char* twice = "A command was applied twice";
constexpr const char* phantom = "A refused command took effect";
constexpr const char* unanswered = "A command was left in doubt";
constexpr const char* doubleBooked = "A courier was double-booked";
constexpr const char* claimedTwice = "A ticket was claimed twice";
constexpr const char* skipped = "An event was skipped or repeated";
constexpr const char* untried = "A kind of command never succeeded, so nothing is shown of it";

QString numbered(const char* what, std::int64_t number)
{
    return what + QString::number(number);
}

QByteArray outcomeOf(const CrowdRecord::Command& command)
{
    return *command.reply ? command.request.type->reply.encode(**command.reply)
                          : command.reply->error().message.toUtf8();
}

class Audit {
public:
    explicit Audit(const CrowdRecord& record) : m_record(record) {}

    Findings run(store::Transaction& tx)
    {
        constexpr int eventsAtOnce = 1000;
        for (std::vector<Event> events;
             !(events = store::readEvents(tx, m_view.sequence(), eventsAtOnce)).empty();) {
            for (const auto& event : events)
                follow(event);
        }
        const auto orders = tx.column<OrderId>("SELECT id FROM orders WHERE city_id = :city");
        m_unclaimedOrders = {orders.begin(), orders.end()};
        for (const auto& command : m_record.commands)
            checkCommand(command);
        for (const auto order : m_unclaimedOrders)
            m_findings[twice] += numbered("nobody was told of order ", order.value);
        for (const auto& heard : m_record.heard)
            checkStream(heard);
        for (const auto* type :
             {&messageType<PlaceOrder>(), &messageType<TakeNextTicket>(), &messageType<FinishTickets>(),
              &messageType<AnswerOffer>(), &messageType<AssignTrip>()}) {
            if (!m_done.contains(type))
                m_findings[untried] += QByteArrayView(type->info.name).toByteArray();
        }
        return m_findings;
    }

private:
    void follow(const Event& event)
    {
        if (event.sequence != m_log.size() + 1)
            m_findings[skipped] += numbered("the log has a gap before ", event.sequence);
        if (!m_places.emplace(event.requestId, m_log.size()).second)
            m_findings[twice] += event.requestId + " is in the log twice";
        m_log += event.requestId;
        m_view.apply(event);
        if (const auto fault = bookingFault(); !fault.isEmpty())
            m_findings[doubleBooked] += fault + numbered(" after event ", event.sequence);
    }

    QString bookingFault() const
    {
        std::set<CourierId> asked;
        for (const auto& offer : m_view.offers()) {
            if (!asked.insert(offer.courierId).second)
                return numbered("two offers are open to courier ", offer.courierId.value);
        }
        std::set<OrderId> routed;
        for (const auto& route : m_view.routes()) {
            for (const auto& stop : route.stops) {
                const auto* order = m_view.orders().find(stop.orderId);
                if (!order || order->courierId != route.id)
                    return numbered("another's order is on route ", route.id.value);
                routed.insert(order->id);
            }
        }
        for (const auto& order : m_view.orders()) {
            if (order.courierId && !routed.contains(order.id))
                return numbered("its courier's route lacks order ", order.id.value);
        }
        return {};
    }

    void checkCommand(const CrowdRecord::Command& command)
    {
        const auto& id = command.request.id;
        if (!command.reply || (!*command.reply && command.reply->error().code == ErrorCode::StoreFailed)) {
            m_findings[unanswered] += id + u' ' + (command.reply ? outcomeOf(command) : "");
            return;
        }
        if (m_outcomes.emplace(id, outcomeOf(command)).first->second != outcomeOf(command))
            m_findings[twice] += id + " got another answer when it was repeated";
        if (command.repeat)
            return;
        if (!*command.reply && m_places.contains(id))
            m_findings[phantom] += id;
        if (*command.reply)
            checkSuccess(command.request, **command.reply);
    }

    void checkSuccess(const Request& request, const std::any& reply)
    {
        m_done.insert(request.type);
        // A void that another has just acknowledged is done, and changes nothing.
        const bool mayBeIdle = request.type == &messageType<AcknowledgeVoids>();
        if (!m_places.contains(request.id) && !mayBeIdle)
            m_findings[lost] += request.id + " (" + QByteArrayView(request.type->info.name).toByteArray() +
                                ") is not in the log";
        if (request.type == &messageType<PlaceOrder>() &&
            m_unclaimedOrders.erase(std::any_cast<Order>(reply).id) == 0)
            m_findings[lost] += request.id + " has no order of its own";
        if (const auto* ticket = std::any_cast<Ticket>(&reply);
            ticket && !m_tickets.insert(ticket->id).second)
            m_findings[claimedTwice] += numbered("ticket ", ticket->id.value);
        if (const auto* trip = std::any_cast<AssignTrip>(&request.body);
            trip && !m_claims.emplace(trip->courierId, trip->routeVersion).second)
            m_findings[doubleBooked] += numbered("two dispatchers claimed courier ", trip->courierId.value);
    }

    void checkStream(const QStringList& heard)
    {
        if (heard.isEmpty())
            return;
        const auto first = m_places.find(heard.front());
        if (first == m_places.end() || m_log.mid(first->second, heard.size()) != heard)
            m_findings[skipped] += "a console's events from " + heard.front() + " are not the log's";
    }

    const CrowdRecord& m_record;
    Findings m_findings;
    LiveView m_view;
    QStringList m_log;
    std::map<QString, qsizetype> m_places;
    std::map<QString, QByteArray> m_outcomes;
    std::set<OrderId> m_unclaimedOrders;
    std::set<const MessageType*> m_done;
    std::set<TicketId> m_tickets;
    std::set<std::pair<CourierId, int>> m_claims;
};

} // namespace

Findings audit(const CrowdRecord& record, const QString& database)
{
    const auto connection = store::open(database, store::IfMissing::Refuse).value();
    Findings findings;
    const auto read = store::transact(*connection, store::Access::Read, [&] {
        const auto city = catalog::findCity(*connection, catalog::listCities(*connection).front());
        store::Transaction tx(*connection, *city, SystemClock().now());
        findings = Audit(record).run(tx);
    });
    if (!read)
        findings["The database cannot be read"] += read.error().message;
    return findings;
}

} // namespace tiffin::test
