#pragma once

#include "client/live_view.h"
#include "protocol/feed.h"

#include <QObject>
#include <QPointer>

#include <memory>
#include <span>

namespace tiffin {

namespace geo {
struct StreetMap;
}

/// All that a screen or a simulated person sees of an engine: send a command, ask a query, follow events.
///
/// A client belongs to one thread. A reply never comes before `send` returns, and by then the view shows what
/// the command did.
class Client : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    /// Sends a command or asks a query. `done` gets a `Result<M::Reply>`, unless `context` has been
    /// destroyed.
    template <Message M, class Callback>
    void send(Actor actor, M message, const QObject* context, Callback done)
    {
        submit(Request::of(std::move(actor), std::move(message), nextRequestId()),
               [alive = QPointer<const QObject>(context), done = std::move(done)](AnyReply reply) mutable {
                   if (alive)
                       done(replyTo<M>(std::move(reply)));
               });
    }

    /// Sends a command whose outcome the sender will see in the view.
    template <Message M>
    void send(Actor actor, M message)
    {
        submit(Request::of(std::move(actor), std::move(message), nextRequestId()), {});
    }

    /// Sends a request under its own id. `done` may be empty.
    virtual void submit(Request request, ReplyHandler done) = 0;
    /// Reports where couriers are.
    virtual void report(std::span<const Fix> fixes) = 0;

    virtual const LiveView& view() const = 0;
    virtual const Feed& feed() const = 0;
    /// The city's time, which in a simulation is not the wall's. It runs on smoothly between feeds.
    virtual Time now() const = 0;
    /// Never null. A city on straight-line times has a map with no streets.
    virtual std::shared_ptr<const geo::StreetMap> streetMap() const = 0;
    /// Who is signed in. The console that has the engine inside may do everything.
    virtual Caller caller() const { return {}; }
    /// False while the link to another machine's engine is down. Commands wait, and are sent once it is back.
    virtual bool isConnected() const { return true; }
    /// Whether the view, the feed and the time are those of a past moment. Every command is then refused.
    virtual bool isRewound() const { return false; }
    /// The client that stays in the present, for what must not follow a rewind, such as a bell or a printer.
    virtual Client& present() { return *this; }

signals:
    /// The view has just taken this event.
    void eventApplied(const tiffin::Event& event);
    /// The view was replaced whole.
    void viewReset();
    void feedChanged();
    void streetMapChanged();
    void connectionChanged();
    /// It has left the present or come back to it.
    void rewoundChanged();

protected:
    virtual QString nextRequestId() = 0;
};

} // namespace tiffin
