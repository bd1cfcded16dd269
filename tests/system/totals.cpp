#include "tests/system/totals.h"

namespace tiffin::test {
namespace {

QString figure(std::string_view what, std::int64_t count, const QString& remark = {})
{
    const auto number = QLocale(QLocale::English).toString(static_cast<qint64>(count));
    return QString("%1 %2  %3").arg(QString::fromUtf8(what), -28).arg(number, 12).arg(remark).trimmed() +
           u'\n';
}

QString figure(std::string_view what, Totals::Tries tries)
{
    return figure(what, tries.sent,
                  QString("%1% accepted")
                      .arg(100.0 * tries.accepted / std::max<std::int64_t>(tries.sent, 1), 5, 'f', 1));
}

} // namespace

Totals::Tries Totals::all() const
{
    Tries sum;
    for (const auto& [name, tries] : commands)
        sum = {sum.sent + tries.sent, sum.accepted + tries.accepted};
    return sum;
}

Totals& Totals::operator+=(const Totals& more)
{
    for (const auto& [name, tries] : more.commands)
        commands[name] = {commands[name].sent + tries.sent, commands[name].accepted + tries.accepted};
    for (const auto& [what, count] : more.counts)
        counts[what] += count;
    for (const auto& [status, count] : more.endings)
        endings[status] += count;
    return *this;
}

QString Totals::summary() const
{
    auto text = figure("commands", all());
    for (const auto& [what, count] : counts)
        text += figure(what, count);
    for (const auto& [status, count] : endings)
        text += figure("orders " + nameOf(status), count);
    return text;
}

QString Totals::table() const
{
    QString text;
    for (const auto& [name, tries] : commands)
        text += figure(name, tries);
    return text;
}

} // namespace tiffin::test
