#include "protocol/points.h"

#include "protocol/message_type.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct PointRuleText {
    Q_DECLARE_TR_FUNCTIONS(PointRules)
};

} // namespace

template const MessageType& messageType<CheckIn>();
template const MessageType& messageType<ReportTask>();
template const MessageType& messageType<SetPointRules>();
template const MessageType& messageType<GetPoints>();
template const MessageType& messageType<ListPointEntries>();
template const MessageType& messageType<GetBoardView>();
template const MessageType& messageType<ListBoards>();
template const MessageType& messageType<ListBoardRows>();

TaskValue PointSettings::* valueOfTask(PointTask task)
{
    constexpr std::array values{&PointSettings::checkIn,         &PointSettings::prepTime,
                                &PointSettings::foodReady,       &PointSettings::orderAccuracy,
                                &PointSettings::courierHandover, &PointSettings::menuUpdate};
    return values.at(static_cast<std::size_t>(task));
}

Result<> checkPointRules(const PointSettings& rules)
{
    for (const auto task : pointTasks) {
        const auto [points, cap] = rules.*valueOfTask(task);
        if (std::min(points, cap) < 0 || std::max(points, cap) > SetPointRules::mostPoints) {
            return Error{
                ErrorCode::Invalid,
                PointRuleText::tr("The points and the daily cap of %1 must be from 0 to %2.")
                    .arg(QString::fromStdString(nameOf(task)), QString::number(SetPointRules::mostPoints))};
        }
    }
    for (const auto span :
         {rules.checkInBefore, rules.checkInGrace, rules.prepTolerance, rules.courierWait}) {
        if (span < 0s || span > 4h)
            return Error{ErrorCode::Invalid,
                         PointRuleText::tr("The margins of the tasks must be from zero to four hours.")};
    }
    return {};
}

BoardPeriod BoardPeriod::around(QDate day, BoardSpan span)
{
    if (span == BoardSpan::Month) {
        const QDate first(day.year(), day.month(), 1);
        return {first.toString(Qt::ISODate).left(7), first, first.addMonths(1).addDays(-1)};
    }
    int year = 0;
    const int week = day.weekNumber(&year);
    const auto monday = day.addDays(1 - day.dayOfWeek());
    return {QString::asprintf("%04d-W%02d", year, week), monday, monday.addDays(6)};
}

} // namespace tiffin
