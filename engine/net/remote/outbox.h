#pragma once

#include "net/remote/line.h"
#include "protocol/message.h"

#include <QPointer>
#include <QTimer>

#include <list>

namespace tiffin::net {

/// A remote client's requests, from being asked until being answered.
///
/// Commands go one at a time, in the order that they were given, and a query waits for the commands before
/// it. One whose answer was lost goes again under the same key, so it takes effect once.
class Outbox : public QObject {
public:
    /// `unanswered` hears of each command that must go again.
    Outbox(Line& line, std::function<void(const Error&)> unanswered);
    ~Outbox() override;

    void add(Request request, ReplyHandler done);
    /// Sends what waits, and reads replies in this currency.
    void open(Currency currency);
    /// Holds everything until it is opened again.
    void close();
    /// The view now shows all up to this event, so the replies that waited for that are given.
    void reach(std::int64_t sequence);
    /// The log is another than it was, so no reply waits for an event of the old one.
    void startOver();
    /// Refuses what waits and all that is added from now on.
    void refuse(const Error& error);

    bool isEmpty() const { return m_items.empty(); }

private:
    struct Item {
        Request request;
        std::vector<ReplyHandler> handlers;
        QPointer<QNetworkReply> call;
        std::optional<AnyReply> reply;
        /// The event that the view must show before the reply is given.
        std::int64_t after = 0;
        std::size_t losses = 0;
    };

    void send();
    void finish(Item& item, QNetworkReply& response);
    void deliver();
    void breakOff();

    Line& m_line;
    std::function<void(const Error&)> m_unanswered;
    std::list<Item> m_items;
    Currency m_currency;
    std::int64_t m_reached = 0;
    bool m_open = false;
    std::optional<Error> m_refusal;
    QTimer m_pause;
};

} // namespace tiffin::net
