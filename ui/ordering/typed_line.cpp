#include "ui/ordering/typed_line.h"

#include "core/local_text.h"
#include "ui/ordering/name_match.h"

#include <QRegularExpression>

namespace tiffin::ui {
namespace {

using RankedLine = std::pair<int, PlaceOrder::Line>;

/// The option that the words name in full, or else the only one that they begin.
std::optional<QString> optionCalled(const QString& words, const Dish& dish, const PlaceOrder::Line& line)
{
    std::vector<QString> begun;
    for (const auto& group : dish.optionGroups) {
        for (const auto& option : group.options) {
            if (chosenFrom(group, line) >= group.most || std::ranges::count(line.options, option.name) > 0)
                continue;
            const auto match = matchName(words, option.name);
            if (match == 0)
                return option.name;
            if (match == 1 && words.size() >= 2)
                begun.push_back(option.name);
        }
    }
    return begun.size() == 1 ? std::optional(begun.front()) : std::nullopt;
}

PlaceOrder::Line lineWith(const Dish& dish, int quantity, const QStringList& remarks)
{
    PlaceOrder::Line line{dish.id, quantity};
    QStringList note;
    for (const auto& remark : remarks) {
        if (const auto option = optionCalled(remark.trimmed(), dish, line))
            line.options.push_back(*option);
        else if (!remark.trimmed().isEmpty())
            note << remark.trimmed();
    }
    line.note = note.join(", ");
    return line;
}

std::vector<RankedLine> linesNamed(const QString& name, const QStringList& remarks,
                                   std::span<const Dish* const> menu)
{
    static const QRegularExpression before(R"(^(\d{1,3})(?: ?[x×*] | ?[×*]| )(.*)$)");
    static const QRegularExpression after(R"(^(.*?)(?: x| ?[×*]) ?(\d{1,3})$)");
    auto counted = before.match(name);
    const bool leads = counted.hasMatch();
    if (!leads)
        counted = after.match(name);
    const int quantity = counted.captured(leads ? 1 : 2).toInt();

    std::vector<RankedLine> lines;
    for (const auto* dish : menu) {
        // "7 Up" and "12 wings" may be names.
        const auto whole = matchName(name, dish->name, dish->category);
        const auto rest = quantity > 0
                              ? matchName(counted.captured(leads ? 2 : 1), dish->name, dish->category)
                              : std::nullopt;
        if (whole && (quantity == 0 || *whole <= 1))
            lines.emplace_back(2 * *whole, lineWith(*dish, 1, remarks));
        else if (rest)
            lines.emplace_back(2 * *rest + 1, lineWith(*dish, quantity, remarks));
    }
    return lines;
}

} // namespace

int chosenFrom(const OptionGroup& group, const PlaceOrder::Line& line)
{
    return static_cast<int>(std::ranges::count_if(group.options, [&](const DishOption& option) {
        return std::ranges::count(line.options, option.name) > 0;
    }));
}

std::vector<PlaceOrder::Line> readTypedLine(const QString& typed, std::span<const Dish* const> menu)
{
    const auto parts = plainDigits(typed).simplified().split(u',');
    std::vector<RankedLine> ranked;
    // A dish's own name may have commas.
    for (auto count = std::min<qsizetype>(parts.size(), 6); count > 0 && ranked.empty(); --count)
        ranked = linesNamed(parts.mid(0, count).join(u',').trimmed(), parts.mid(count), menu);
    std::ranges::stable_sort(ranked, {}, &RankedLine::first);
    std::vector<PlaceOrder::Line> lines(ranked.size());
    std::ranges::transform(ranked, lines.begin(), &RankedLine::second);
    return lines;
}

QString writeTypedLine(const PlaceOrder::Line& line, const Dish& dish)
{
    QStringList parts{localNumber(line.quantity) + " × " + dish.name};
    parts << QStringList(line.options.begin(), line.options.end()) << line.note;
    parts.removeAll(QString());
    return parts.join(", ");
}

} // namespace tiffin::ui
