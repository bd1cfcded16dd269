#include "ui/zones/zone_pane.h"

#include "core/local_text.h"
#include "geo/street_map.h"
#include "ui/forms/drop_menu.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/map/map_view.h"
#include "ui/widgets/past_lock.h"
#include "ui/widgets/wording.h"
#include "ui/zones/condition_dialog.h"
#include "ui/zones/map_layers.h"
#include "ui/zones/zone_editor.h"
#include "ui/zones/zone_files.h"
#include "ui/zones/zone_words.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>

namespace tiffin::ui {
namespace {

RecordRow rowOfZone(const Zone& zone, int orders, const Desk& desk)
{
    const auto& city = desk.view().city();
    RecordCell state{ZonePane::tr("Open"), Tone::Neutral};
    if (const auto troubles = ZoneWords::troublesOf(zone, desk); !troubles.empty())
        state = {troubles.front().text, troubles.front().tone, troubles.front().icon, -std::ssize(troubles)};
    const auto inherited = [](bool own) { return own ? std::nullopt : std::optional(Tone::Neutral); };
    const Money fee{zone.deliveryFee.value_or(city.settings.deliveryFee).minor, city.currency};
    const auto least = zone.minimumOrder;
    return {zone.id.value,
            {{zone.name},
             state,
             {.text = localNumber(orders), .rank = orders},
             {Wording::money(fee), inherited(zone.deliveryFee.has_value()), std::nullopt, fee.minor},
             {least.minor > 0 ? Wording::money(least) : ZonePane::tr("None"), inherited(least.minor > 0),
              std::nullopt, least.minor},
             {ZoneWords::of(zone.dispatchMode.value_or(city.settings.dispatchMode)),
              inherited(zone.dispatchMode.has_value())}}};
}

} // namespace

QAction* addScreenAction(DispatchView& view, const char* name, const QString& text, const QKeySequence& key,
                         std::function<void()> act)
{
    auto* action = new QAction(text, &view);
    action->setObjectName(name);
    action->setShortcut(key);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    view.addAction(action);
    QObject::connect(action, &QAction::triggered, &view, std::move(act));
    // Those that only take the keyboard somewhere are named so.
    return action->objectName().startsWith("show") ? action : lockInThePast(view.desk().client(), action);
}

ZonePane::ZonePane(DispatchView& view, MapLayers& layers)
    : Pane(tr("Zones"), nullptr),
      m_view(view),
      m_layers(layers),
      m_table(new RecordTable({{tr("Zone")},
                               {tr("State"), 134},
                               {tr("Orders"), 84, Qt::AlignRight},
                               {tr("Fee"), 76, Qt::AlignRight},
                               {tr("Minimum"), 100, Qt::AlignRight},
                               {tr("Dispatch"), 100}}))
{
    m_table->setObjectName("zones");
    m_table->setAccessibleName(tr("Zones"));
    m_table->setEmptyState(
        {Icon::Zone, tr("No zones yet"),
         tr("Draw one on the map, or choose More to import GeoJSON or have some suggested.")});
    m_table->installEventFilter(this);
    addBody(m_table);
    addCommands();
    followChoice();
    view.desk().keepFresh(this, 1s, [this] { refresh(); });
    connect(m_table, &RecordTable::chosenChanged, this, &ZonePane::followChoice);
}

void ZonePane::addCommands()
{
    const auto forZone = [this](const char* name, const QString& text, std::function<void(const Zone&)> act) {
        return m_zoneActions.emplace_back(
            addScreenAction(m_view, name, text, {}, [this, act = std::move(act)] {
                if (const auto* zone = chosen())
                    act(*zone);
            }));
    };
    auto* change = forZone("editZone", tr("Edit the zone"), [this](const Zone& zone) { edit(zone); });
    m_pause = forZone("pauseZone", tr("Pause or resume the zone"),
                      [this](const Zone& zone) { openZonePause(m_view.desk(), zone, &m_view); });
    auto* removal = forZone("removeZone", tr("Remove the zone"), [this](const Zone& zone) { remove(zone); });
    auto* draw = addScreenAction(m_view, "drawZone", tr("Draw a zone"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z,
                                 [this] { edit({}); });
    addScreenAction(m_view, "showZones", tr("Go to the zones"), Qt::ALT | Qt::Key_Z, [this] {
        m_view.bringUp(this);
        m_table->setFocus();
        if (!m_table->chosen() && m_table->records().rowCount() > 0)
            m_table->choose(m_table->records().idAt(0));
    });

    auto* menu = new QMenu(this);
    menu->addActions(m_zoneActions);
    menu->addSeparator();
    menu->addActions({addScreenAction(m_view, "importZones", tr("Import zones from GeoJSON"), {},
                                      [this] { askZonesToImport(m_view); }),
                      addScreenAction(m_view, "exportZones", tr("Export zones as GeoJSON"), {},
                                      [this] { askWhereToExportZones(m_view); }),
                      addScreenAction(m_view, "suggestZones", tr("Suggest zones"), {},
                                      [this] { offerSuggestedZones(m_view); })});
    auto* plus = addTool("drawZoneButton", Icon::Plus, tr("Draw"));
    lockInThePast(m_view.desk().client(), plus);
    connect(plus, &QPushButton::clicked, draw, &QAction::trigger);
    auto* more = addTool("moreZoneActions", Icon::More, tr("More"));
    connect(more, &QPushButton::clicked, menu, [more, menu] { dropMenu(*menu, *more); });
    m_table->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_table, &QWidget::customContextMenuRequested, menu,
            [this, menu](QPoint at) { menu->popup(m_table->viewport()->mapToGlobal(at)); });
    m_table->setToolTip(tr("Enter edits a zone, Space pauses it, and Delete removes it."));
    connect(m_table, &RecordTable::opened, change, &QAction::trigger);
    connect(m_table, &RecordTable::removalAsked, removal, &QAction::trigger);
}

const Zone* ZonePane::chosen() const
{
    const auto id = m_table->chosen();
    return id && isVisible() ? m_view.desk().view().rows<Zone>().find(ZoneId{*id}) : nullptr;
}

void ZonePane::refresh()
{
    const auto& desk = m_view.desk();
    std::map<ZoneId, int> orders;
    for (const auto& order : desk.view().orders())
        ++orders[order.zoneId.value_or(ZoneId())];
    std::vector<RecordRow> rows;
    for (const auto& zone : desk.view().rows<Zone>())
        rows.push_back(rowOfZone(zone, orders[zone.id], desk));
    std::ranges::sort(rows, [](const RecordRow& one, const RecordRow& other) {
        return one.cells.front().text.localeAwareCompare(other.cells.front().text) < 0;
    });
    m_table->setRows(std::move(rows));
}

void ZonePane::followChoice()
{
    const auto* zone = chosen();
    for (auto* action : m_zoneActions)
        action->setEnabled(zone != nullptr);
    m_layers.setChosenZone(zone ? zone->id : isVisible() ? std::optional(ZoneId()) : std::nullopt);
}

bool ZonePane::event(QEvent* event)
{
    // Not as the window goes, when the map may have gone first.
    if (event->type() == QEvent::Show || event->type() == QEvent::HideToParent)
        followChoice();
    return Pane::event(event);
}

bool ZonePane::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return false;
    const int key = static_cast<QKeyEvent*>(event)->key();
    // The screen's own Delete cancels an order.
    if (event->type() == QEvent::ShortcutOverride && key == Qt::Key_Delete)
        event->accept();
    if (event->type() != QEvent::KeyPress || key != Qt::Key_Space)
        return false;
    m_pause->trigger();
    return true;
}

void ZonePane::edit(const Zone& zone)
{
    auto* editor = new ZoneEditor(m_view, zone);
    m_view.showPanel(editor);
    m_layers.setEditedZone(zone.id, editor);
    if (!zone.id)
        return m_view.map().setFocus();
    PlaneLines rings;
    for (const auto& ring : zone.rings)
        rings.push_back(m_view.desk().client().streetMap()->projection.lineToPlane(ring));
    m_view.map().reveal(boxAround(rings));
}

void ZonePane::remove(const Zone& zone)
{
    auto* dialog = new ConfirmDialog(
        tr("Remove %1?").arg(zone.name),
        tr("Its conditions end, and its ground gets the terms of the zone around it, or the city's."),
        tr("Remove zone"), &m_view);
    connect(dialog, &FormDialog::submitted, dialog, [this, dialog, id = zone.id] {
        dialog->send(m_view.desk().client(), Actor::dispatcher(), RemoveZone{id});
    });
    dialog->open();
}

} // namespace tiffin::ui
