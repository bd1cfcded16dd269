#include "net/remote/outbox.h"

#include "core/language.h"
#include "net/remote/message_calls.h"

#include <QNetworkReply>

namespace tiffin::net {
namespace {

bool isRepeatOf(const Request& request, const Request& earlier)
{
    return request.type == earlier.type && request.actor == earlier.actor &&
           request.type->body.encode(request.body) == earlier.type->body.encode(earlier.body);
}

} // namespace

Outbox::Outbox(Line& line, std::function<void(const Error&)> unanswered)
    : m_line(line), m_unanswered(std::move(unanswered))
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(1s);
    connect(&m_pause, &QTimer::timeout, this, &Outbox::send);
}

Outbox::~Outbox()
{
    breakOff();
}

void Outbox::add(Request request, ReplyHandler done)
{
    if (request.language.isEmpty())
        request.language = spokenLanguage();
    // With no link nothing seems to happen, so people tap again.
    const bool stalled = !m_open || m_pause.isActive();
    const auto last = std::find_if(m_items.rbegin(), m_items.rend(), [&](const Item& item) {
        return request.type->info.isQuery() || !item.request.type->info.isQuery();
    });
    if (stalled && last != m_items.rend() && !last->reply && isRepeatOf(request, last->request))
        last->handlers.push_back(std::move(done));
    else
        m_items.push_back({std::move(request), {std::move(done)}});
    if (m_refusal)
        QMetaObject::invokeMethod(this, [this] { refuse(*m_refusal); }, Qt::QueuedConnection);
    else
        send();
}

void Outbox::open(Currency currency)
{
    m_currency = currency;
    m_open = true;
    // A command that fails on every server must not chase round them without a pause.
    if (std::ranges::none_of(m_items,
                             [this](const Item& item) { return item.losses > m_line.servers().size(); }))
        m_pause.stop();
    send();
}

void Outbox::close()
{
    m_open = false;
    breakOff();
}

void Outbox::reach(std::int64_t sequence)
{
    m_reached = sequence;
    deliver();
}

void Outbox::startOver()
{
    for (auto& item : m_items)
        item.after = 0;
}

void Outbox::refuse(const Error& error)
{
    m_refusal = error;
    close();
    for (auto& item : m_items) {
        item.after = 0;
        if (!item.reply)
            item.reply = error;
    }
    deliver();
}

void Outbox::send()
{
    if (!m_open || m_pause.isActive())
        return;
    for (auto& item : m_items) {
        if (item.reply)
            continue;
        if (!item.call) {
            item.call = m_line.start(callFor(item.request));
            connect(item.call, &QNetworkReply::finished, this, [this, &item] { finish(item, *item.call); });
        }
        if (!item.request.type->info.isQuery())
            return;
    }
}

void Outbox::finish(Item& item, QNetworkReply& response)
{
    item.call.clear();
    const auto failure = Line::failureOf(response);
    // Stopped is a server that is shutting down.
    const bool lost =
        failure && (failure->code == ErrorCode::Unreachable || failure->code == ErrorCode::Stopped);
    if (lost ||
        (failure && failure->code == ErrorCode::RateLimited && response.hasRawHeader("Retry-After"))) {
        ++item.losses;
        m_pause.start();
        if (lost && !item.request.type->info.isQuery())
            m_unanswered(*failure);
        return;
    }
    item.reply = failure ? AnyReply(*failure) : replyIn(response.readAll(), *item.request.type, m_currency);
    item.after = item.request.type->info.isQuery() ? 0 : response.rawHeader("Tiffin-Sequence").toLongLong();
    send();
    deliver();
}

void Outbox::deliver()
{
    const QPointer alive(this);
    while (alive && !m_items.empty() && m_items.front().reply && m_items.front().after <= m_reached) {
        const auto item = std::move(m_items.front());
        m_items.pop_front();
        for (const auto& done : item.handlers) {
            if (done)
                done(*item.reply);
        }
    }
}

void Outbox::breakOff()
{
    for (auto& item : m_items)
        abandon(item.call, this);
}

} // namespace tiffin::net
