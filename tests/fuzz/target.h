#pragma once

#include "core/result.h"
#include "core/time.h"
#include "protocol/catalog.h"

#include <QByteArrayList>

#include <functional>

namespace tiffin::fuzz {

/// A parser made ready for any number of inputs.
struct Trial {
    /// Good inputs to start from.
    QByteArrayList seeds;
    /// What else its language has, with spaces between. The seeds' own words need no mention.
    QByteArray words;
    /// Throws if the parser breaks a promise.
    std::function<void(const QByteArray&)> check;
    /// How many mutations the test suite tries.
    int rounds = 2000;
};

struct Target {
    const char* name;
    Trial (*prepare)();
};

std::vector<Target> textTargets();
std::vector<Target> typedTargets();
std::vector<Target> tableTargets();
std::vector<Target> mapTargets();
std::vector<Target> wireTargets();
std::vector<Target> storedTargets();
std::vector<Target> servedTargets();
std::vector<Target> allTargets();

/// A trial's words, those of its seeds, and values at the edges of numbers, dates and Unicode.
QByteArrayList dictionaryOf(const Trial& trial);

void require(bool holds, const char* promise);

/// Whether it is a value. A refusal must say why, and must not be a failure of the store.
template <class T>
bool accepted(const Result<T>& result)
{
    require(result || !result.error().message.trimmed().isEmpty(), "a refusal has a message");
    require(result || !isStoreFailure(result.error().code), "no input makes the store fail");
    return result.has_value();
}

/// A Friday's dinner time.
inline constexpr Time someEvening = std::chrono::sys_days(std::chrono::year(2026) / 5 / 15) + 16h;

/// One of an input's parts, which form feeds divide.
QByteArray partOf(const QByteArray& input, qsizetype index);

/// Helsinki, whose clocks change.
City someCity();

} // namespace tiffin::fuzz
