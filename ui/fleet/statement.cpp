#include "ui/fleet/statement.h"

#include "ui/dispatch/parts/sheet.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>

namespace tiffin::ui {

std::pair<QWidget*, Sheet*> Statement::makeCard()
{
    auto* card = new QWidget;
    setVariant(card, Variant::Card);
    card->setFixedWidth(300);
    auto* sheet = new Sheet;
    sheet->setObjectName("statement");
    sheet->setAccessibleName(tr("Statement"));
    sheet->viewport()->setAutoFillBackground(false);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(1, 6, 1, 6);
    column->addWidget(sheet);
    return {card, sheet};
}

QString Statement::directionOf(const Tally& tally, bool settled)
{
    if (tally.net().minor < 0)
        return settled ? tr("Handed in by the courier") : tr("The courier hands in");
    return settled ? tr("Paid to the courier") : tr("The courier is owed");
}

Money Statement::sizeOfNet(const Tally& tally)
{
    return tally.net() * (tally.net().minor < 0 ? -1 : 1);
}

SheetRows Statement::sumsOf(const Tally& tally, Currency currency)
{
    const auto fact = [&](const QString& text, Money amount) {
        return factRow(text, Wording::money({amount.minor, currency}));
    };
    SheetRows rows{fact(
        Wording::dotted({tr("%n trip(s)", nullptr, tally.trips), tr("%n order(s)", nullptr, tally.orders)}),
        tally.tripPay)};
    // Trips are counted from their pay, so a fleet on wages has none.
    if (tally.trips == 0 && tally.orders == 0 && tally.tripPay.minor == 0)
        rows.clear();
    for (const auto& [text, amount] :
         {std::pair(tr("Bonuses"), tally.bonuses), std::pair(tr("Tips"), tally.tips),
          std::pair(tr("Corrections"), tally.corrections)}) {
        if (amount.minor != 0)
            rows.push_back(fact(text, amount));
    }
    rows.push_back(fact(tr("Earned"), tally.earned()));
    rows.push_back(fact(tr("Less the cash held"), tally.cash * -1));
    return rows;
}

SheetRows Statement::of(const QString& courier, const QString& period, const Tally& tally, bool settled,
                        const Paged<LedgerEntry>& entries, const City& city)
{
    SheetRows rows{{.kind = SheetRow::Kind::Title, .text = courier, .detail = period},
                   {.kind = SheetRow::Kind::Figure,
                    .text = directionOf(tally, settled),
                    .value = Wording::money({sizeOfNet(tally).minor, city.currency})}};
    std::ranges::move(sumsOf(tally, city.currency), std::back_inserter(rows));
    rows.push_back(headingRow(entries.next ? tr("Latest entries") : tr("Entries")));
    for (const auto& entry : entries.items) {
        rows.push_back(rowOf(entry, city));
        if (!entry.reason.isEmpty())
            rows.push_back(linesRow({entry.reason}));
    }
    return rows;
}

SheetRow Statement::rowOf(const LedgerEntry& entry, const City& city)
{
    const auto [words, icon] = wordsFor(entry);
    return {.kind = SheetRow::Kind::Item,
            .text = words,
            .detail = Wording::dotted({Wording::clock(entry.at, city),
                                       entry.orderId ? Wording::orderNumber(entry.orderNumber) : QString(),
                                       entry.madeBy ? entry.madeBy->name : QString()}),
            .value = Wording::money(entry.amount),
            .remark = isCash(entry.kind) ? tr("held") : QString(),
            .icon = icon};
}

std::pair<QString, Icon> Statement::wordsFor(const LedgerEntry& entry)
{
    const auto distance = Wording::distance({static_cast<double>(entry.quantity)});
    switch (entry.kind) {
    case EntryKind::Trip:
        return {tr("Trip"), Icon::Route};
    case EntryKind::Orders:
        return {tr("%n order(s)", nullptr, entry.quantity), Icon::Bag};
    case EntryKind::Distance:
        return {distance, Icon::Map};
    case EntryKind::Waiting:
        return {tr("Waited %n min", nullptr, entry.quantity), Icon::Hourglass};
    case EntryKind::TopUp:
        return {tr("Up to the least pay"), Icon::ArrowUp};
    case EntryKind::Return:
        return {tr("Took it back, %1").arg(distance), Icon::Undo};
    case EntryKind::Bonus:
        return {tr("Bonus"), Icon::Gift};
    case EntryKind::Tip:
        return {tr("Tip"), Icon::Star};
    case EntryKind::PayCorrection:
        return {tr("Pay corrected"), Icon::Edit};
    case EntryKind::Cash:
        return {tr("Cash taken"), Icon::Cash};
    case EntryKind::CashCorrection:
        break;
    }
    return {tr("Cash corrected"), Icon::Edit};
}

} // namespace tiffin::ui
