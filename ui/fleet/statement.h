#pragma once

#include "protocol/catalog.h"
#include "protocol/pay.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Sheet;

/// A balance or a settlement in words: its sums, and the entries that make them.
class Statement {
    Q_DECLARE_TR_FUNCTIONS(Statement)

public:
    /// A card of a fixed width, and the sheet in it.
    static std::pair<QWidget*, Sheet*> makeCard();

    /// "To pay" or "To hand in", or what was once it is `settled`.
    static QString directionOf(const Tally& tally, bool settled);
    static Money sizeOfNet(const Tally& tally);
    /// The sums, as facts.
    static SheetRows sumsOf(const Tally& tally, Currency currency);
    static SheetRows of(const QString& courier, const QString& period, const Tally& tally, bool settled,
                        const Paged<LedgerEntry>& entries, const City& city);

private:
    static SheetRow rowOf(const LedgerEntry& entry, const City& city);
    static std::pair<QString, Icon> wordsFor(const LedgerEntry& entry);
};

} // namespace tiffin::ui
