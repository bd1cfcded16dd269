#include "tests/system/journal.h"

namespace tiffin::test {

void Journal::note(int step, Time at, QString what)
{
    while (m_entries.size() >= m_length && m_unanswered.empty())
        m_entries.pop_front();
    m_entries.push_back({step, at, std::move(what)});
}

void Journal::note(int step, Time at, const char* how, Request request)
{
    note(step, at, how);
    m_entries.back().request = std::move(request);
    m_unanswered.push_back(&m_entries.back());
}

void Journal::noteReply(const AnyReply& reply)
{
    m_unanswered.front()->outcome = reply ? QStringLiteral("Done.") : reply.error().message;
    m_unanswered.pop_front();
}

QString Journal::words() const
{
    constexpr int longestBody = 400;
    QString text;
    for (const auto& entry : m_entries) {
        QByteArray time;
        appendRfc3339(time, entry.at);
        text += QString("%1 %2 ").arg(entry.step, 6).arg(QString(time));
        if (const auto& request = entry.request) {
            const auto& actor = request->actor;
            text += QString("%1%2 %3 %4 %5 %6 -> %7\n")
                        .arg(nameOf(actor.role).c_str(),
                             actor.id == 0 ? QString() : ' ' + QString::number(actor.id), entry.what,
                             request->type->info.name.data(), request->id,
                             QString(request->type->body.encode(request->body).left(longestBody)),
                             entry.outcome.value_or("No reply."));
        } else {
            text += entry.what + u'\n';
        }
    }
    return text;
}

} // namespace tiffin::test
