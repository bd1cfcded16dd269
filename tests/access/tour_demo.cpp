#include "app/desktop/demo_session.h"
#include "protocol/billing.h"
#include "simulation/rush.h"
#include "tests/access/guide.h"
#include "ui/bills/refund_dialog.h"
#include "ui/dining/floor_plan.h"
#include "ui/dining/line_dialog.h"
#include "ui/dispatch/courier_dialogs.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/fleet/courier_forms.h"
#include "ui/fleet/pay_forms.h"
#include "ui/manage/city_dialog.h"
#include "ui/printing/queue_dialog.h"
#include "ui/restaurant/sold_out_dialog.h"
#include "ui/shell/main_window.h"
#include "ui/tracking/photo_dialog.h"

#include <QBuffer>
#include <QDialog>

namespace tiffin::test {

namespace {

/// The demo's seven views, with time standing still in a rush.
class DemoTour {
public:
    DemoTour(Guide& guide, ui::MainWindow& window, Client& client)
        : m_guide(guide), m_window(window), m_client(client), m_view(client.view())
    {
    }

    void take()
    {
        using enum ui::View;
        m_guide.enter(m_window, &m_client);
        visit(Dispatch, &DemoTour::dispatch);
        m_guide.under("bar", [this] { bar(); });
        visit(Fleet, &DemoTour::fleet);
        m_window.selection().selectRestaurant(m_view.rows<DiningTable>().begin()->restaurantId);
        visit(Restaurant, &DemoTour::restaurant);
        visit(Kitchen, &DemoTour::kitchen);
        visit(Dining, &DemoTour::dining);
        visit(Manage, &DemoTour::manage);
        visit(Insights, &DemoTour::insights);
        m_guide.under("rewind", [this] { rewind(); });
    }

private:
    void visit(ui::View view, void (DemoTour::*parts)())
    {
        const auto name = QString::fromStdString(nameOf(view));
        m_window.showView(view);
        m_guide.stop(name);
        m_guide.under(name, [&] { (this->*parts)(); });
    }

    /// For a dialog that needs what this evening may lack, such as a printer or a delivery photo.
    void show(const QString& name, QDialog* dialog)
    {
        m_guide.open(name, [dialog] { dialog->open(); }, {});
    }

    /// A panel that takes the inspector's place.
    void preview(const QString& name)
    {
        m_guide.turnTo(name);
        m_window.findChild<ui::DispatchView*>()->closePanel();
    }

    void bar()
    {
        m_guide.openEach({"menu", "speed", "showShortcuts", "view.mapServers", "about", "takeOrder"});
        m_guide.turnTo("findAnything");
        m_guide.hit(Qt::Key_Escape);
    }

    void dispatch()
    {
        const auto order = std::ranges::find_if(m_view.orders(), [](const Order& one) {
            return one.assignment == Assignment::Assigned && awaitsPickup(one.status);
        });
        const auto courier = *order->courierId;
        m_window.selection().selectOrder(order->id);
        m_guide.stop("order");
        for (const auto* name : {"assign", "unassign", "edit", "messageCourier", "reorder"})
            preview(name);
        m_guide.open("cancelled");
        m_window.selection().selectCourier(courier);
        m_guide.stop("courier");
        m_window.selection().selectRestaurant(order->restaurantId);
        m_guide.stop("restaurant");
        m_guide.openEach(
            {"pauseRestaurant", "setDispatchMode", "setCondition", "chooseLayers", "chooseDrill"});
        for (const auto* name : {"closeRoad", "drawZone"})
            preview(name);
        for (const auto* name : {"filterList", "DecisionPaneTab", "ZonePaneTab", "takeTour"})
            m_guide.turnTo(name);
        m_guide.press("tourSkip");

        auto& desk = m_window.findChild<ui::DispatchView*>()->desk();
        show("signOn", new ui::SignOnDialog(desk, std::nullopt, &m_window));
        show("setPlace", new ui::CourierPlaceDialog(desk, courier, &m_window));
        show("photo", new ui::PhotoDialog(order->number, doorstep(), &m_window));
    }

    static QByteArray doorstep()
    {
        QImage photo(1280, 960, QImage::Format_RGB32);
        photo.fill(Qt::darkGray);
        QBuffer jpeg;
        photo.save(&jpeg, "jpeg");
        return jpeg.data();
    }

    void fleet()
    {
        m_guide.turnToEachSection({{"plannedShifts", [this] { m_guide.open("planShiftButton"); }},
                                   {"vehicles", [this] { m_guide.open("editVehicleButton"); }}});
        const auto& courier = *m_view.couriers().begin();
        show("break", new ui::BreakDialog(m_client, courier, &m_window));
        show("dedicate", new ui::DedicationDialog(m_client, m_view.restaurants().begin()->id, &m_window));
        show("correct", new ui::CorrectionDialog(m_client, courier.id, courier.name, &m_window));
        const auto balances = m_guide.ask(Actor::dispatcher(), ListBalances{});
        show("settle", new ui::SettleDialog(m_client, balances.at(0), &m_window));
    }

    void restaurant()
    {
        m_guide.openEach({"busyMode", "pauseOrders", "restaurantPicker", "trackingLink"});
        m_guide.open("receipt", [this] {
            m_guide.chooseFirstRow("receiptLines");
            m_guide.open("substituteLine");
        });
        m_guide.turnTo("menuTab", [this] { m_guide.openEach({"addDish", "arrangeMenu"}); });
        m_guide.turnTo("salesTab", [this] {
            m_guide.turnTo("ordersSheet");
            m_guide.turnTo("billsSheet");
        });
        m_guide.turnTo("reviewsTab");
        m_guide.turnTo("pointsTab");
        m_guide.press("setupTab");
        m_guide.turnToEachSection({{"hours", [this] { m_guide.open("addHoliday"); }},
                                   {"stations", [this] { m_guide.open("addStation"); }},
                                   {"printers", [this] { m_guide.open("addPrinter"); }}});

        const auto restaurant = m_window.selection().restaurant();
        const auto& tickets = m_view.rows<Ticket>();
        const auto waiting = std::ranges::find_if(tickets, [&](const Ticket& ticket) {
            return ticket.restaurantId == restaurant && ticket.isOpen();
        });
        const auto dish = *std::ranges::find_if(m_view.dishes(), [&](const Dish& one) {
            return one.restaurantId == restaurant && one.name == waiting->name;
        });
        m_guide.open("soldOut", [&] { ui::SoldOutDialog::offer(m_client, dish, &m_window); }, {});
        show("refund", new ui::RefundDialog(dish.name, dish.price, &m_window));
        show("line", new ui::LineDialog(dish, {}, 4, dish.name, &m_window));
        const Printer printer{.restaurantId = *restaurant, .name = "Pass"};
        show("printerJobs", new ui::QueueDialog(m_client, printer, &m_window));
    }

    void kitchen()
    {
        m_guide.openEach({"stations", "kitchenMenu"});
        for (const auto* name : {"allDay", "finished"}) {
            m_guide.turnTo(name);
            m_guide.press(name);
        }
    }

    void goToTable(const std::function<bool(const DiningTable&)>& suits)
    {
        const auto& tables = m_view.rows<DiningTable>();
        const auto table = std::ranges::find_if(tables, suits);
        if (table == tables.end())
            throw std::runtime_error("The dining room has no such table");
        m_guide.find<ui::FloorPlan>("floorPlan").setCurrent(table->id);
        m_guide.settle();
    }

    void dining()
    {
        goToTable([](const DiningTable& table) { return table.state == TableState::Free; });
        m_guide.stop("freeTable");
        m_guide.openEach({"dining.seat", "dining.guest_link", "book"});
        m_guide.turnTo("bookingsTab");
        m_guide.press("tableTab");
        goToTable([this](const DiningTable& table) {
            const auto& items = m_view.rows<VisitItem>();
            const auto& bills = m_view.rows<Bill>();
            return table.visitId && std::ranges::count(items, *table.visitId, &VisitItem::visitId) > 1 &&
                   std::ranges::count(bills, *table.visitId, &Bill::visitId) == 0;
        });
        m_guide.openEach({"moreTasks", "dining.edit_party"});
        m_guide.turnTo("dining.order");
        m_guide.press("leavePad");
        m_guide.turnTo("dining.move");
        m_guide.press("dropErrand");
        m_guide.open("dining.bill", [this] { bill(); });
    }

    void bill()
    {
        const auto& table = m_view.rows<DiningTable>().at(m_window.findChild<ui::FloorPlan*>()->current());
        m_guide.ask(Actor::restaurant(table.restaurantId),
                    MakeBill{.visitId = *table.visitId, .serveRest = true});
        m_guide.find("splitByItem");
        m_guide.stop("made");
        m_guide.openEach({"splitByItem", "pay1"});
    }

    void manage()
    {
        const auto withRow = [this](const char* table, const QStringList& buttons) {
            return [this, table, buttons] {
                m_guide.chooseFirstRow(table);
                m_guide.openEach(buttons);
            };
        };
        m_guide.turnToEachSection(
            {{"restaurants", withRow("restaurants", {"addRestaurant", "addFromMap", "removeRestaurant"})},
             {"couriers", withRow("couriers", {"editCourier", "tracker", "exportCouriers"})},
             {"customers", withRow("customers", {"editCustomer", "showHistory"})}});
        show("city", new ui::CityDialog(m_client, &m_window));
    }

    void insights()
    {
        m_guide.turnToEachSection({{"whatIf", [this] { m_guide.open("whatIfSettings"); }},
                                   {"boards", [this] { m_guide.open("taskValues"); }},
                                   {"deliveryReport", [this] { m_guide.turnTo("asTable"); }}});
    }

    void rewind()
    {
        m_window.showView(ui::View::Dispatch);
        m_guide.turnTo("view.rewind");
        m_guide.open("view.goToMoment");
        m_guide.press("backToLive");
    }

    Guide& m_guide;
    ui::MainWindow& m_window;
    Client& m_client;
    const LiveView& m_view;
};

} // namespace

void tourTheDemo(Guide& guide)
{
    const auto demo = std::make_shared<scenarios::Demo>(
        [] { return simulation::makeGeneratedRush({.ordersPerHour = 60, .diningRoom = true}); },
        scenarios::DemoOptions{.day = {.policy = Policy::Matching}, .still = true, .opensAfter = 40min});
    if (const auto opened = demo->open(); !opened)
        throw std::runtime_error(opened.error().message.toStdString());
    app::DemoSession session(demo);
    DemoTour(guide, session.window(), demo->client()).take();
}

} // namespace tiffin::test
