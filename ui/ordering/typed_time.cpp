#include "ui/ordering/typed_time.h"

#include "core/local_text.h"
#include "core/search_key.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QRegularExpression>

namespace tiffin::ui {
namespace {

struct TypedTimeText {
    Q_DECLARE_TR_FUNCTIONS(TypedTime)
};

std::vector<QDate> daysCalled(const QString& typed, QDate today, const QLocale& locale)
{
    const auto key = searchKey(typed);
    const auto begins = [&](const QString& word) {
        return key.size() >= 2 && searchKey(word).startsWith(key);
    };
    if (key.isEmpty())
        return {today, today.addDays(1)};
    if (const auto date = QDate::fromString(typed, Qt::ISODate); date.isValid())
        return {date};
    std::vector<QDate> days;
    if (begins(TypedTimeText::tr("today")))
        days.push_back(today);
    if (begins(TypedTimeText::tr("tomorrow")))
        days.push_back(today.addDays(1));
    for (int ahead = 0; ahead <= 7; ++ahead) {
        const auto day = today.addDays(ahead);
        if (begins(locale.dayName(day.dayOfWeek())) || begins(QLocale::c().dayName(day.dayOfWeek())))
            days.push_back(day);
    }
    return days;
}

QString withLatinHalfOfDay(const QString& text, const QLocale& locale)
{
    for (const auto& [local, latin] : {std::pair(locale.amText(), u'a'), std::pair(locale.pmText(), u'p')}) {
        const auto ending = local.simplified().toLower();
        if (!ending.isEmpty() && text.endsWith(ending))
            return text.chopped(ending.size()) + latin;
    }
    return text;
}

std::vector<int> hoursCalled(const QString& digits, const QString& half)
{
    const int hour = digits.toInt();
    if (!half.isEmpty())
        return hour >= 1 && hour <= 12 ? std::vector{hour % 12 + (half.startsWith(u'p') ? 12 : 0)}
                                       : std::vector<int>();
    return hour >= 1 && hour < 12 && !digits.startsWith(u'0') ? std::vector{hour, hour + 12}
                                                              : std::vector{hour};
}

} // namespace

std::vector<Time> readTypedTime(const QString& typed, Time now, const QTimeZone& zone, const QLocale& locale)
{
    static const QRegularExpression ahead(R"(^\+ ?(\d{1,4})$)");
    static const QRegularExpression clock(
        R"(^(?:(\d{4}-\d\d-\d\d) |([^\d ]+) ?)?(\d{1,2}?)(?:[:.h]?(\d\d))? ?([ap]m?)?$)");
    const auto text = withLatinHalfOfDay(plainDigits(typed).simplified().toLower(), locale);
    if (const auto found = ahead.match(text); found.hasMatch() && found.captured(1).toInt() > 0)
        return {std::chrono::ceil<std::chrono::minutes>(now) +
                std::chrono::minutes(found.captured(1).toInt())};
    const auto found = clock.match(text);
    if (!found.hasMatch())
        return {};

    const auto today = QDateTime::fromMSecsSinceEpoch(now.time_since_epoch().count(), zone).date();
    const auto days = daysCalled(found.captured(1) + found.captured(2), today, locale);
    std::vector<Time> moments;
    for (const int hour : hoursCalled(found.captured(3), found.captured(5))) {
        const QTime time(hour, found.captured(4).toInt());
        for (const auto day : days) {
            const QDateTime local(day, time, zone);
            const Time moment{Millis(local.toMSecsSinceEpoch())};
            if (time.isValid() && local.isValid() && local.time() == time && moment > now) {
                moments.push_back(moment);
                break;
            }
        }
    }
    std::ranges::sort(moments);
    return moments;
}

} // namespace tiffin::ui
