#include "ui/zones/map_layers.h"

#include "geo/street_map.h"
#include "ui/dispatch/desk.h"
#include "ui/map/map_view.h"
#include "ui/widgets/console_settings.h"
#include "ui/widgets/refresher.h"
#include "ui/zones/layer_legend.h"
#include "ui/zones/picture_sheet.h"

#include <QAction>

namespace tiffin::ui {
namespace {

QString settingOf(Layer layer)
{
    return "layers/" + QString::fromStdString(nameOf(layer));
}

} // namespace

MapLayers::MapLayers(Desk& desk, MapView& map)
    : QObject(&map),
      m_desk(desk),
      m_sheet(new PictureSheet(this)),
      m_legend(new LayerLegend(&map)),
      m_refresher(desk.keepFresh(&map, 1s, [this] { refresh(); }))
{
    map.addDrawing(m_sheet);
    for (std::size_t index = 0; index < namesOf<Layer>().size(); ++index)
        addSwitch(static_cast<Layer>(index));
    connect(&desk.client(), &Client::streetMapChanged, m_refresher, &Refresher::markDirty);
}

void MapLayers::addSwitch(Layer layer)
{
    auto* action =
        m_switches.emplace_back(new QAction(tr("Layer: %1").arg(LayerPictures::titleOf(layer)), this));
    auto name = QString::fromStdString(nameOf(layer));
    name[0] = name[0].toUpper();
    action->setObjectName("layer" + name);
    action->setShortcut(QKeySequence(Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + static_cast<int>(layer))));
    action->setCheckable(true);
    action->setChecked(consoleSettings().value(settingOf(layer)).toBool());
    connect(action, &QAction::toggled, this, [this, layer](bool on) { toggle(layer, on); });
}

const Picture& MapLayers::picture() const
{
    return m_sheet->picture();
}

void MapLayers::setChosenZone(std::optional<ZoneId> zone)
{
    if (std::exchange(m_chosen, zone) != zone)
        compose();
}

void MapLayers::setEditedZone(ZoneId zone, const QObject* editor)
{
    m_edited = zone;
    m_editor = editor;
    connect(editor, &QObject::destroyed, this, &MapLayers::compose, Qt::QueuedConnection);
    compose();
}

bool MapLayers::isOn(Layer layer) const
{
    return m_switches[static_cast<int>(layer)]->isChecked();
}

void MapLayers::toggle(Layer layer, bool on)
{
    consoleSettings().setValue(settingOf(layer), on);
    m_contents.erase(layer);
    for (int index = 0; on && heatKindOf(layer) && index < m_switches.size(); ++index) {
        if (const auto other = static_cast<Layer>(index); other != layer && heatKindOf(other))
            m_switches[index]->setChecked(false);
    }
    refresh();
}

template <class Query, class Depict>
void MapLayers::ask(Layer layer, Query query, Depict depict)
{
    if (!isOn(layer) || !m_asked.insert(layer).second)
        return;
    m_desk.ask(std::move(query), this, [this, layer, depict](const Result<typename Query::Reply>& reply) {
        m_asked.erase(layer);
        if (isOn(layer))
            m_contents[layer] = reply ? depict(*reply) : LayerContent{.remark = reply.error().message};
        if (m_asked.empty())
            compose();
    });
}

void MapLayers::refresh()
{
    for (const auto layer : {Layer::Balance, Layer::Forecast, Layer::Lateness, Layer::Traffic}) {
        const auto kind = *heatKindOf(layer);
        ask(layer, GetHeatMap{kind}, [this, kind](const auto& spots) {
            return LayerPictures::ofHeat(kind, spots, m_desk.client().streetMap()->projection);
        });
    }
    ask(Layer::Cells, GetPlannerCells{},
        [this](const auto& cells) { return LayerPictures::ofCells(cells, m_desk); });
    ask(Layer::Offers, ListRecentOffers{},
        [this](const auto& offers) { return LayerPictures::ofOffers(offers, m_desk); });
    compose();
}

void MapLayers::compose()
{
    Picture picture;
    std::vector<LayerLegend::Row> rows;
    for (const auto& [layer, content] : m_contents) {
        picture.add(content.picture);
        rows.push_back({LayerPictures::titleOf(layer), content.swatches, content.remark});
    }
    const bool zoned = isOn(Layer::Zones) || m_chosen || m_editor;
    if (zoned) {
        const auto zones =
            LayerPictures::ofZones(m_desk, m_chosen.value_or(ZoneId()), m_editor ? m_edited : ZoneId());
        picture.add(zones.picture);
        if (isOn(Layer::Zones))
            rows.insert(rows.begin(), {LayerPictures::titleOf(Layer::Zones), zones.swatches, zones.remark});
    }
    picture.add(LayerPictures::ofConditions(m_desk, !zoned));
    m_sheet->show(std::move(picture));
    m_legend->setRows(std::move(rows));
}

} // namespace tiffin::ui
