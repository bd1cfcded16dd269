#include "client/restore_outlook.h"

#include "core/local_text.h"

#include <QCoreApplication>
#include <QLocale>

namespace tiffin {
namespace {

struct RestoreText {
    Q_DECLARE_TR_FUNCTIONS(Restore)
};

QString listOf(const std::vector<QString>& names)
{
    return QLocale().createSeparatedList({names.begin(), names.end()});
}

QString listOfOrders(const std::vector<int>& numbers)
{
    constexpr std::ptrdiff_t mostNamed = 12;
    std::vector<QString> names;
    for (const int number : numbers | std::views::take(mostNamed))
        names.push_back(RestoreText::tr("#%1").arg(localNumber(number)));
    if (const auto more = std::ssize(numbers) - mostNamed; more > 0)
        names.push_back(RestoreText::tr("%1 more").arg(localNumber(more)));
    return listOf(names);
}

QString lossIn(const RestoreOutlook& outlook)
{
    const auto orders = QLocale().toString(qlonglong{outlook.lostOrders});
    switch (outlook.replaced) {
    case Replaced::Nothing:
        return RestoreText::tr("There is no workspace in its place, so nothing is replaced.");
    case Replaced::Unreadable:
        return RestoreText::tr(
            "The file in its place cannot be read, so all that happened after the backup is lost. Customers "
            "erased and keys revoked since then come back. The file is kept under another name.");
    case Replaced::AnotherWorkspace:
        return RestoreText::tr("It replaces another workspace, whole. Orders in that one: %1.").arg(orders);
    case Replaced::SameWorkspace:
        break;
    }
    if (outlook.lostEvents == 0)
        return RestoreText::tr("No order has changed since it was taken.");
    return RestoreText::tr("All that happened since is lost. Orders placed: %1. Changes in all: %2.")
        .arg(orders, QLocale().toString(qlonglong{outlook.lostEvents}));
}

} // namespace

QStringList RestoreOutlook::consequences() const
{
    QStringList sentences{RestoreText::tr("The backup holds %1. Orders in it: %2.")
                              .arg(listOf(cities), QLocale().toString(qlonglong{orders})),
                          lossIn(*this)};
    if (replaced == Replaced::SameWorkspace && !lostCities.empty())
        sentences
            << RestoreText::tr("These cities are not in it, and are removed: %1.").arg(listOf(lostCities));
    if (!unreadCities.empty()) {
        sentences << RestoreText::tr("These cities cannot be reached, so what they lose is not known: %1.")
                         .arg(listOf(unreadCities));
    }
    if (replaced == Replaced::SameWorkspace || replaced == Replaced::AnotherWorkspace)
        sentences << RestoreText::tr("What it replaces is kept as one more backup.");
    if (!problems.empty())
        sentences << RestoreText::tr("Its records do not all agree. %1").arg(problems.front());
    return sentences;
}

QStringList RestoreReport::notes() const
{
    QStringList sentences;
    const auto sayOf = [&](const std::vector<int>& orders, const QString& sentence) {
        if (!orders.empty())
            sentences << sentence.arg(listOfOrders(orders));
    };
    sayOf(heldOrders,
          RestoreText::tr("Put on hold, since they may have been delivered: %1. Release or close each."));
    sayOf(unacceptedOrders,
          RestoreText::tr("Not yet accepted then, and cancelled once overdue: %1. They may have been made "
                          "since, so ask the restaurant before you take one again."));
    sayOf(standingOrders, RestoreText::tr("Live as they were then: %1. Close those that have ended."));
    if (droppedPrintJobs > 0)
        sentences << RestoreText::tr("Waiting print jobs dropped: %1.").arg(droppedPrintJobs);
    if (revokedKeys > 0)
        sentences << RestoreText::tr("Keys revoked again: %1.").arg(revokedKeys);
    if (erasedCustomers > 0)
        sentences << RestoreText::tr("Customers erased again: %1.").arg(erasedCustomers);
    sayOf(unerasedOrders, RestoreText::tr("Close these orders, and then erase their customers again: %1."));
    if (!keptAs.isEmpty())
        sentences << RestoreText::tr("What was replaced is kept as %1.").arg(keptAs);
    return sentences;
}

} // namespace tiffin
