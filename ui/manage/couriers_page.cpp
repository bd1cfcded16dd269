#include "ui/manage/couriers_page.h"

#include "ui/manage/courier_dialog.h"
#include "ui/manage/table_files.h"
#include "ui/manage/tracker_dialog.h"
#include "ui/sharing/pairing_dialog.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tiffin::ui {

CouriersPage::CouriersPage(Client& client)
    : FormPage(tr("Couriers"), {}),
      m_client(client),
      m_list(new ListPanel("couriers", tr("Find a courier"),
                           {{tr("Name")},
                            {tr("Phone"), 150},
                            {tr("Vehicle"), 96},
                            {tr("Carries"), 86},
                            {tr("Works for")},
                            {tr("Tracker app"), 110},
                            {tr("Shift"), 116}})),
      m_refresher(this, 250ms, [this] { refresh(); })
{
    addTools();
    body().addWidget(m_list, 1);
    setFocusProxy(m_list);
    m_list->searchInPlace();
    m_list->table().sortByColumn(0, Qt::AscendingOrder);
    m_list->table().setEmptyState({Icon::Courier, tr("No couriers yet"),
                                   tr("Add one by hand, or import a spreadsheet with their names and phones. "
                                      "Then sign them on in the Dispatch view.")});
    followRows<Courier, Restaurant>(m_refresher, client);
}

void CouriersPage::addTools()
{
    const TableFiles files{m_client, TableKind::Couriers, toast()};
    files.importOn(addButton("importCouriers", tr("Import"), Icon::Upload));
    files.exportOn(addButton("exportCouriers", tr("Export"), Icon::Download));
    connect(addButton("addCourier", tr("Add courier"), Icon::Plus, Variant::Primary), &QPushButton::clicked,
            this, [this] { edit({}); });
    m_list->addEdit("editCourier", onCourier(&CouriersPage::edit));
    m_list->addRowTool(makeFormButton("pairCourier", tr("Pair a phone"), Icon::QrCode),
                       [this](std::int64_t id) {
                           if (const auto* courier = m_client.view().couriers().find(CourierId{id}))
                               (new PairingDialog(m_client, *courier, this))->open();
                       });
    m_list->addRowTool(makeFormButton("tracker", tr("Tracker app"), Icon::Signal),
                       onCourier(&CouriersPage::setTracker));
    m_list->addRemove("removeCourier", tr("Remove"), onCourier(&CouriersPage::remove));
}

ListPanel::RowAction CouriersPage::onCourier(void (CouriersPage::*act)(const Courier&))
{
    return [this, act](std::int64_t id) {
        if (const auto* courier = m_client.view().couriers().find(CourierId{id}))
            (this->*act)(*courier);
    };
}

void CouriersPage::refresh()
{
    const auto& couriers = m_client.view().couriers();
    std::vector<RecordRow> rows;
    rows.reserve(couriers.size());
    for (const auto& courier : couriers)
        rows.push_back(rowOf(courier));
    const auto onShift = static_cast<int>(std::ranges::count_if(couriers, &Courier::onShift));
    setSubtitle(rows.empty() ? tr("Who carries the orders")
                             : Wording::dotted({tr("%n courier(s)", nullptr, static_cast<int>(rows.size())),
                                                tr("%n on shift", nullptr, onShift)}));
    m_list->table().setRows(std::move(rows));
}

RecordRow CouriersPage::rowOf(const Courier& courier) const
{
    return {courier.id.value,
            {{courier.name},
             {courier.phone, Tone::Neutral},
             {Wording::of(courier.vehicle)},
             {.text = courier.capacity ? locale().toString(*courier.capacity) : tr("No limit"),
              .rank = courier.capacity.value_or(std::numeric_limits<int>::max())},
             courier.dedicatedTo ? RecordCell{Wording::restaurant(*courier.dedicatedTo, m_client.view())}
                                 : RecordCell{tr("Every restaurant"), Tone::Neutral},
             courier.trackerSetAt ? RecordCell{tr("Set up")} : RecordCell{tr("None"), Tone::Neutral},
             courier.onShift ? RecordCell{tr("On shift"), Tone::Good, Icon::Check}
                             : RecordCell{tr("Off shift"), Tone::Neutral, Icon::Moon}}};
}

void CouriersPage::edit(const Courier& courier)
{
    auto* dialog = new CourierDialog(m_client, courier, this);
    connect(dialog, &CourierDialog::saved, this, [this](CourierId id) {
        m_refresher.refreshNow();
        m_list->reveal(id.value);
    });
    dialog->open();
}

void CouriersPage::setTracker(const Courier& courier)
{
    (new TrackerDialog(m_client, courier, this))->open();
}

void CouriersPage::remove(const Courier& courier)
{
    auto* dialog = new ConfirmDialog(
        tr("Remove %1?").arg(courier.name),
        tr("Their shift ends, and their phone and tracker app are signed out. Past orders keep their name."),
        tr("Remove courier"), this);
    connect(dialog, &FormDialog::submitted, this, [this, dialog, id = courier.id] {
        dialog->send(m_client, Actor::administrator(), RemoveCourier{id},
                     [this](Done) { m_refresher.refreshNow(); });
    });
    dialog->open();
}

} // namespace tiffin::ui
