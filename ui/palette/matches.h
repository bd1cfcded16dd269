#pragma once

#include "protocol/search.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QAction>
#include <QCoreApplication>
#include <QPointer>

#include <variant>

namespace tiffin::ui {

class Desk;

struct PaletteAction {
    QPointer<QAction> action;
    /// The title of the view or menu that it belongs to.
    QString place;
    /// Brings its view to the front. Empty for an action that is at hand.
    std::function<void()> reveal;
};

/// What a row of the palette stands for.
using PaletteFind = std::variant<OrderId, CourierId, RestaurantId, FoundCustomer, PaletteAction>;

/// Makes the palette's rows, the likeliest first, from the live view, the actions and the engine's findings.
class Matches {
    Q_DECLARE_TR_FUNCTIONS(Palette)

public:
    /// A row's `act` calls `open`.
    Matches(Desk& desk, std::vector<PaletteAction> actions, std::function<void(const PaletteFind&)> open);

    /// With no text, the actions that can be used.
    SheetRows rowsFor(const QString& text, const Findings& findings);
    /// Stands in for the engine's search, over the live orders alone.
    Findings findLive(const QString& text) const;
    /// Whether the account sees the whole city, and not one restaurant.
    bool seesCity() const;

private:
    template <class Id>
    using Keys = std::vector<std::pair<Id, QString>>;

    SheetRow leadingTo(PaletteFind find, SheetRow row) const;
    SheetRows actionRows(const QStringList& words, bool enabled) const;
    void addPeopleAndPlaces(const QStringList& words, SheetRows& rows);
    SheetRow rowOf(const FoundOrder& found) const;
    SheetRow rowOf(const FoundCustomer& customer) const;

    Desk& m_desk;
    std::vector<PaletteAction> m_actions;
    std::function<void(const PaletteFind&)> m_open;
    /// Their search keys, made at the first letter typed.
    std::optional<Keys<CourierId>> m_couriers;
    Keys<RestaurantId> m_restaurants;
};

} // namespace tiffin::ui
