#include "tests/fuzz/target.h"

#include <QRegularExpression>

namespace tiffin::fuzz {

std::vector<Target> allTargets()
{
    std::vector<Target> all;
    for (const auto group :
         {textTargets, typedTargets, tableTargets, mapTargets, wireTargets, storedTargets, servedTargets})
        std::ranges::copy(group(), std::back_inserter(all));
    return all;
}

QByteArrayList dictionaryOf(const Trial& trial)
{
    const QByteArray edges =
        "0 -1 24 60 1000 65536 2147483647 -2147483648 4294967296 9223372036854775807 "
        "-9223372036854775808 1e308 1e-320 nan inf 0000 9999 %1 %00 \u0663 \uff19 \u00b2 "
        "\u0130 \u00df \u0301 \u200f \u00a0 \ufeff \U0001f355 \U0001d7d7 ";
    auto words = QByteArray(edges + trial.words).split(' ');
    static const QRegularExpression word("[A-Za-z_:]{2,40}");
    for (const auto& match : word.globalMatch(QString::fromLatin1(trial.seeds.join(' '))))
        words += match.captured().toLatin1();
    words.removeAll(QByteArray());
    std::ranges::sort(words);
    words.erase(std::unique(words.begin(), words.end()), words.end());
    return words;
}

void require(bool holds, const char* promise)
{
    if (!holds)
        throw std::logic_error(std::string("Broken: ") + promise);
}

QByteArray partOf(const QByteArray& input, qsizetype index)
{
    return input.split('\f').value(index);
}

City someCity()
{
    return {CityId{1}, "Helsinki", "Europe/Helsinki", Currency::fromCode(u"EUR").value_or(Currency()), "FI"};
}

} // namespace tiffin::fuzz
