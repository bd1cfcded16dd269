#include "protocol/validation.h"

#include <QCoreApplication>

namespace tiffin {
namespace {

struct ValidationText {
    Q_DECLARE_TR_FUNCTIONS(Validation)
};

} // namespace

bool Validator::check(const QString& text)
{
    if (text.size() > longestText)
        return fail(ValidationText::tr("The field %1 is longer than 1,000 characters."));
    return !text.contains(QChar::Null) || fail(ValidationText::tr("The field %1 holds a null character."));
}

bool Validator::check(double number)
{
    return std::isfinite(number) || fail(ValidationText::tr("The field %1 is not a number."));
}

bool Validator::check(GeoPoint point)
{
    return point.isValid() || fail(ValidationText::tr("The field %1 is not a latitude and longitude."));
}

bool Validator::check(Money amount)
{
    if (amount.minor < 0 || amount.minor > Money::limit)
        return fail(ValidationText::tr("The amount %1 is negative or too large."));
    return amount.minor == 0 || amount.currency == m_currency ||
           fail(ValidationText::tr("The amount %1 is not in the city's currency."));
}

bool Validator::check(Rate rate)
{
    return (rate >= 0_percent && rate <= 100_percent) ||
           fail(ValidationText::tr("The rate %1 is not between 0 and 100 percent."));
}

bool Validator::check(Metres distance)
{
    return (distance >= 0_m && distance <= 1'000'000_m) ||
           fail(ValidationText::tr("The distance %1 is negative or over 1,000 km."));
}

bool Validator::check(Seconds span)
{
    return std::chrono::abs(span) <= std::chrono::days(366) ||
           fail(ValidationText::tr("The time span %1 is longer than a year."));
}

bool Validator::check(Time time)
{
    constexpr std::chrono::sys_days end = std::chrono::year(9999) / 1 / 1;
    return (time >= Time() && time < end) || fail(ValidationText::tr("The time %1 is out of range."));
}

bool Validator::checkId(std::int64_t id)
{
    return id > 0 || fail(ValidationText::tr("The field %1 is required."));
}

bool Validator::checkLength(std::size_t length)
{
    return length <= m_longestList ||
           fail(m_longestList == longestList
                    ? ValidationText::tr("The list %1 has more than 1,000 entries.")
                    : ValidationText::tr("The list %1 has more than 100,000 entries."));
}

bool Validator::fail(QString problem)
{
    m_problem = std::move(problem);
    return false;
}

bool Validator::within(const std::string& name)
{
    m_path = QString::fromStdString(name) + (m_path.isEmpty() ? "" : "." + m_path);
    return false;
}

Error Validator::error() const
{
    return {ErrorCode::Invalid, m_problem.arg(m_path)};
}

} // namespace tiffin
