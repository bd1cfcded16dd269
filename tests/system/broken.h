#pragma once

#include "core/ids.h"

#include <QString>

#include <stdexcept>

namespace tiffin::test {

/// What Tiffin promises, in the words that a failure is printed with.
namespace promise {
constexpr const char* ending = "every order ends or is escalated";
constexpr const char* moves = "a status only moves forward";
constexpr const char* assignment = "an order has one live assignment";
constexpr const char* capacity = "no courier is over capacity";
constexpr const char* tickets = "tickets agree with orders";
constexpr const char* tables = "tables agree with visits";
constexpr const char* timers = "what must happen at a time does";
constexpr const char* positions = "a courier is where their phone last said";
constexpr const char* money = "money adds up";
constexpr const char* stock = "stock adds up";
constexpr const char* projections = "projections equal the log";
constexpr const char* once = "a command takes effect once or not at all";
constexpr const char* confinement = "each actor keeps to their own rows";
constexpr const char* privacy = "personal details can be erased";
constexpr const char* answers = "a sound database gives every request an answer";
} // namespace promise

/// A promise was not kept. It ends the life.
struct Broken : std::runtime_error {
    Broken(const char* promised, const QString& how)
        : std::runtime_error(how.toStdString()), promise(promised)
    {
    }

    const char* promise;
};

inline QString spelled(const QString& text)
{
    return text;
}

inline QString spelled(std::int64_t number)
{
    return QString::number(number);
}

template <class Tag>
QString spelled(Id<Tag> id)
{
    return QString::number(id.value);
}

/// `otherwise` says what is wrong, with a %1, %2... for each fact.
template <class... Facts>
void require(bool holds, const char* promised, const char* otherwise, const Facts&... facts)
{
    if (holds)
        return;
    if constexpr (sizeof...(facts) == 0)
        throw Broken(promised, otherwise);
    else
        throw Broken(promised, QString(otherwise).arg(spelled(facts)...));
}

} // namespace tiffin::test
