#include "ui/zones/zone_editor.h"

#include "geo/street_map.h"
#include "protocol/zones.h"
#include "ui/forms/money_field.h"
#include "ui/map/map_view.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"
#include "ui/zones/outline_tool.h"
#include "ui/zones/zone_words.h"

#include <QComboBox>
#include <QPushButton>

namespace tiffin::ui {
namespace {

std::vector<GeoPoint> cornersOfOthers(const LiveView& view, ZoneId own)
{
    std::vector<GeoPoint> corners;
    for (const auto& zone : view.rows<Zone>()) {
        for (const auto& ring : zone.id == own ? geo::Rings() : zone.rings)
            corners.insert(corners.end(), ring.begin(), ring.end());
    }
    return corners;
}

} // namespace

ZoneEditor::ZoneEditor(DispatchView& view, const Zone& zone)
    : SidePanel(view, zone.id ? tr("Edit %1").arg(zone.name) : tr("Draw a zone"), tr("Save zone")),
      m_id(zone.id),
      m_version(zone.version),
      m_tool(new OutlineTool(view.map(), view.desk().client().streetMap()->projection, zone.rings,
                             cornersOfOthers(view.desk().view(), zone.id), this)),
      m_name(form().addText("name", tr("Name"), zone.name))
{
    setObjectName("zoneEditor");
    m_name->setMaxLength(60);
    addTerms(zone);
    form().addHeading(tr("Outline"));
    m_outline = addNote("outline");
    auto* reshape = new QPushButton(tr("Reshape"));
    auto* another = new QPushButton(tr("Add a part or a hole"));
    reshape->setObjectName("reshape");
    another->setObjectName("anotherRing");
    form().addWide(sideBySide({reshape, another}));
    addKeys({{tr("Click, Space"), tr("Place a corner")},
             {tr("Drag, Space"), tr("Take a corner, or make one on an edge")},
             {tr("Arrows"), tr("Move the crosshair; finely with Shift")},
             {tr("PgDn, PgUp"), tr("Go from corner to corner")},
             {tr("Delete"), tr("Remove a corner")},
             {tr("Ctrl+Z"), tr("Undo")},
             {tr("Enter"), tr("Close the ring, then come back here")}});
    describeOutline();
    setFocusProxy(m_name);

    connect(reshape, &QPushButton::clicked, &view.map(), qOverload<>(&QWidget::setFocus));
    connect(another, &QPushButton::clicked, &view.map(), qOverload<>(&QWidget::setFocus));
    connect(another, &QPushButton::clicked, m_tool, &OutlineTool::beginRing);
    connect(m_tool, &OutlineTool::reshaped, this, &ZoneEditor::describeOutline);
    connect(m_tool, &OutlineTool::finished, m_name, qOverload<>(&QWidget::setFocus));
}

void ZoneEditor::addTerms(const Zone& zone)
{
    const auto& city = view().desk().view().city();
    m_fee = form().addRow(tr("Fee"), new MoneyField(city.currency));
    m_fee->setObjectName("fee");
    m_fee->setPlaceholderText(tr("The city's"));
    m_fee->setToolTip(tr("Blank is the city's fee, %1.")
                          .arg(Wording::money({city.settings.deliveryFee.minor, city.currency})));
    if (zone.deliveryFee)
        m_fee->setAmount(*zone.deliveryFee);
    m_minimum = form().addRow(tr("Minimum"), new MoneyField(city.currency));
    m_minimum->setObjectName("minimum");
    m_minimum->setPlaceholderText(tr("None"));
    if (zone.minimumOrder.minor > 0)
        m_minimum->setAmount(zone.minimumOrder);
    m_mode = form().addRow(tr("Dispatch"), new QComboBox);
    m_mode->setObjectName("mode");
    m_mode->addItem(tr("As the city"));
    for (const auto mode : {DispatchMode::Automatic, DispatchMode::SuggestOnly, DispatchMode::Off})
        m_mode->addItem(ZoneWords::of(mode));
    m_mode->setCurrentIndex(zone.dispatchMode ? 1 + static_cast<int>(*zone.dispatchMode) : 0);
}

void ZoneEditor::describeOutline()
{
    const auto rings = geo::withoutRepeats(m_tool->rings());
    const auto checked = geo::checkRings(rings);
    m_outline->setTone(checked || m_tool->isDrawing() ? Tone::Neutral : Tone::Danger);
    if (m_tool->isDrawing())
        return m_outline->setText(
            tr("Place corners on the map. The first one again, or Enter, closes the ring."));
    m_outline->setText(checked ? tr("%1 km². Where zones overlap, the smallest sets the terms.")
                                     .arg(locale().toString(geo::Outline(rings).squareMetres() / 1e6, 'f', 2))
                               : checked.error().message);
}

void ZoneEditor::submit()
{
    if (!form().require(m_name, tr("Give the zone a name.")) ||
        !form().check(m_fee->amount().has_value(), m_fee, m_fee->advice()) ||
        !form().check(m_minimum->amount().has_value(), m_minimum, m_minimum->advice()))
        return;
    ZoneDraft draft{m_name->text(), m_tool->rings(),
                    m_fee->text().trimmed().isEmpty() ? std::nullopt : m_fee->amount(), *m_minimum->amount()};
    std::erase_if(draft.rings, [](const auto& ring) { return ring.empty(); });
    if (m_mode->currentIndex() > 0)
        draft.dispatchMode = static_cast<DispatchMode>(m_mode->currentIndex() - 1);
    send(SaveZone{m_id ? std::optional(m_id) : std::nullopt, m_version, draft},
         tr("%1 is saved.").arg(draft.name.simplified()));
}

void ZoneEditor::refuse(const Error& error)
{
    const auto* zone = view().desk().view().rows<Zone>().find(m_id);
    if (error.code != ErrorCode::Stale || !zone)
        return SidePanel::refuse(error);
    m_version = zone->version;
    SidePanel::refuse(
        {error.code,
         tr("Someone else has just changed %1. Save again to replace their change.").arg(zone->name)});
}

} // namespace tiffin::ui
