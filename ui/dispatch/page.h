#pragma once

#include "client/live_view.h"
#include "protocol/dispatch.h"
#include "protocol/interventions.h"
#include "ui/dispatch/draft.h"
#include "ui/dispatch/parts/sheet_row.h"

#include <QCoreApplication>

namespace tiffin::ui {

class Desk;
class Dossiers;
struct Dossier;

/// Writes the inspector's rows for the selection. Its parts are in page.cpp, courier_page.cpp,
/// order_page.cpp, history_page.cpp and reasons_page.cpp.
class Page {
    Q_DECLARE_TR_FUNCTIONS(Page)

public:
    /// `propose` is called by a click on a runner-up.
    static SheetRows of(Desk& desk, const Dossiers& dossiers, std::function<void(const Draft&)> propose);

private:
    Page(Desk& desk, const Dossiers& dossiers, std::function<void(const Draft&)> propose);

    void addCity();
    void addRestaurant(const Restaurant& restaurant);
    void addHours(const Restaurant& restaurant);
    void addOrders(const std::vector<OrderId>& orders);
    const Decision* decisionBehind(const std::vector<OrderId>& orders) const;

    void addCourier(const Courier& courier);
    void addShift(const Courier& courier, const Route& route);
    void addStops(const Courier& courier, const Route& route);
    void addMessages();
    /// What a courier who works by voice must hear of a stop.
    void addPickupToRead(const Order& order, bool sameVisit);
    void addDropoffToRead(const Order& order);

    void addOrder(const Order& order);
    void addArrival(const Order& order, const Dossier& dossier);
    void addStanding(const Order& order);
    void addAftermath(const Order& order, const Dossier& dossier);
    void addDoorstep(const Order& order, const Dossier& dossier);
    void addTimeline(const Order& order, const Dossier& dossier);
    void addExpectedSteps(const Order& order);
    void addReceipt(const OrderRecord& record);

    void addBatchVerdicts(const Decision& decision, std::optional<OrderId> about);
    /// Gives whether the order is in a trip that waits for approval.
    bool addSuggestion(OrderId order);
    void addReasons(const Decision& decision);
    void addCosts(const Reasons& reasons);
    void addRunnersUp(const Decision& decision);

    void addLink(const Order& order);
    void addLink(CourierId courier);
    void add(SheetRow row) { m_rows.push_back(std::move(row)); }

    Desk& m_desk;
    const Dossiers& m_dossiers;
    std::function<void(const Draft&)> m_propose;
    SheetRows m_rows;
};

/// "Put on hold"
QString deedOf(const Intervention& done, const Order& order, Desk& desk);

} // namespace tiffin::ui
