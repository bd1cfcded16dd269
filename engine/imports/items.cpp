#include "imports/items.h"

#include "core/search_key.h"
#include "imports/row.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tiffin::imports {
namespace {

struct ItemText {
    Q_DECLARE_TR_FUNCTIONS(ImportedItems)
};

constexpr std::size_t mostPiecesInAnItem = 12;

const QRegularExpression& leadingCount()
{
    static const QRegularExpression form("^(?<count>\\d{1,6}) ?[x×*] ?(?<name>.+)$",
                                         QRegularExpression::CaseInsensitiveOption);
    return form;
}

std::optional<Item> dishIn(const QString& text, int quantity, const DishNames& dishes)
{
    if (const auto found = dishes.find(nameKey(text)); found != dishes.end())
        return Item{quantity, found->second};
    const auto open = text.lastIndexOf(u'[');
    const auto found = open > 0 && text.endsWith(u']') ? dishes.find(nameKey(text.left(open))) : dishes.end();
    if (found == dishes.end())
        return std::nullopt;
    Item item{quantity, found->second};
    for (const auto& option : text.mid(open + 1).chopped(1).split(", ", Qt::SkipEmptyParts))
        item.options.push_back(option.trimmed());
    return item;
}

std::optional<Item> itemIn(const QString& text, const DishNames& dishes)
{
    // A dish may be called "7 Up", so the whole comes first.
    if (auto item = dishIn(text, 1, dishes))
        return item;
    static const QRegularExpression others[]{QRegularExpression("^(?<name>.+?) ?[x×*] ?(?<count>\\d{1,6})$",
                                                                QRegularExpression::CaseInsensitiveOption),
                                             QRegularExpression("^(?<count>\\d{1,6}) (?<name>.+)$"),
                                             QRegularExpression("^(?<name>.+) \\((?<count>\\d{1,6})\\)$")};
    for (const auto* form : {&leadingCount(), &others[0], &others[1], &others[2]}) {
        const auto match = form->match(text);
        if (auto item = match.hasMatch()
                            ? dishIn(match.captured("name"), match.captured("count").toInt(), dishes)
                            : std::nullopt)
            return item;
    }
    return std::nullopt;
}

Error notOnMenu(const QString& piece, const DishNames& dishes)
{
    const auto counted = leadingCount().match(piece);
    const auto name = counted.hasMatch() ? counted.captured("name") : piece;
    const auto wanted = searchKey(name);
    QStringList alike;
    for (const auto& [key, dish] : dishes) {
        if (alike.size() < 3 && searchKey(dish).contains(wanted))
            alike.push_back(u'"' + dish + u'"');
    }
    return {ErrorCode::NotFound,
            alike.isEmpty()
                ? ItemText::tr("\"%1\" is not on the menu. Add it there, or move it to the notes.").arg(name)
                : ItemText::tr("\"%1\" is not on the menu. Is it %2?")
                      .arg(name, alike.join(ItemText::tr(" or ")))};
}

QString nameWithOptions(const Item& item)
{
    const QStringList options(item.options.begin(), item.options.end());
    return options.isEmpty() ? item.name : item.name + " [" + options.join(", ") + u']';
}

} // namespace

Result<std::vector<Item>> readItems(const QString& text, const DishNames& dishes)
{
    std::vector<qsizetype> cuts{-1};
    for (qsizetype index = 0; index <= text.size(); ++index) {
        if (index == text.size() || QStringView(u";,|\n").contains(text[index]))
            cuts.push_back(index);
    }
    const auto between = [&](std::size_t from, std::size_t to) {
        return text.mid(cuts[from] + 1, cuts[to] - cuts[from] - 1).simplified();
    };
    std::vector<Item> items;
    for (std::size_t from = 0; from + 1 < cuts.size();) {
        if (between(from, from + 1).isEmpty()) {
            ++from;
            continue;
        }
        auto to = std::min(from + mostPiecesInAnItem, cuts.size() - 1);
        std::optional<Item> item;
        while (to > from && !(item = itemIn(between(from, to), dishes)))
            --to;
        if (!item)
            return notOnMenu(between(from, from + 1), dishes);
        items.push_back(std::move(*item));
        from = to;
    }
    return items;
}

QString writeItems(const std::vector<Item>& items)
{
    QStringList parts;
    for (const auto& item : items)
        parts.push_back(item.quantity == 1 ? nameWithOptions(item)
                                           : QString::number(item.quantity) + " x " + nameWithOptions(item));
    return parts.join("; ");
}

QString itemsKey(const std::vector<Item>& items)
{
    std::map<QString, int> amounts;
    for (auto item : items) {
        std::ranges::transform(item.options, item.options.begin(), nameKey);
        std::ranges::sort(item.options);
        amounts[nameKey(nameWithOptions(item))] += item.quantity;
    }
    QString key;
    for (const auto& [name, amount] : amounts)
        key += QString::number(amount) + u' ' + name + u'\n';
    return key;
}

} // namespace tiffin::imports
