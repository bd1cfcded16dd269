#include "ui/zones/zone_files.h"

#include "client/suggested_zones.h"
#include "formats/geojson.h"
#include "geo/outline.h"
#include "geo/street_map.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/dispatch_view.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSaveFile>

namespace tiffin::ui {
namespace {

struct ZoneFileText {
    Q_DECLARE_TR_FUNCTIONS(ZoneFiles)
};

std::optional<GeoPoint> somewhereIn(const Client& client)
{
    if (const auto map = client.streetMap(); !map->streets.empty())
        return map->projection.toGlobe(map->bounds.centre());
    const auto& restaurants = client.view().restaurants();
    return restaurants.empty() ? std::nullopt : std::optional(restaurants.begin()->location);
}

RecordTable* tableOf(const ImportZones& command, const LiveView& view)
{
    std::vector<RecordRow> rows;
    for (const auto& zone : command.zones) {
        const bool replaces = std::ranges::any_of(view.rows<Zone>(), [&](const Zone& present) {
            return present.name.compare(zone.name, Qt::CaseInsensitive) == 0;
        });
        rows.push_back({std::ssize(rows) + 1,
                        {{zone.name},
                         {QLocale().toString(geo::Outline(zone.rings).squareMetres() / 1e6, 'f', 2)},
                         zone.deliveryFee ? RecordCell{Wording::money(*zone.deliveryFee)}
                                          : RecordCell{ZoneFileText::tr("The city's"), Tone::Neutral},
                         {zone.minimumOrder.minor > 0 ? Wording::money(zone.minimumOrder) : QString()},
                         replaces ? RecordCell{ZoneFileText::tr("Replaces"), Tone::Warning, Icon::Swap}
                                  : RecordCell{ZoneFileText::tr("New"), Tone::Good, Icon::Plus}}});
    }
    auto* table = new RecordTable({{ZoneFileText::tr("Zone")},
                                   {ZoneFileText::tr("km²"), 70, Qt::AlignRight},
                                   {ZoneFileText::tr("Fee"), 84, Qt::AlignRight},
                                   {ZoneFileText::tr("Minimum"), 100, Qt::AlignRight},
                                   {{}, 104}});
    table->setAccessibleName(ZoneFileText::tr("Zones to add"));
    table->setRows(std::move(rows));
    table->setFixedHeight(240);
    return table;
}

void confirmImport(DispatchView& view, const QString& title, const Result<formats::ZoneFile>& file)
{
    auto* dialog = new FormDialog(title, ZoneFileText::tr("Add zones"), &view);
    dialog->setObjectName("zoneImport");
    if (!file) {
        dialog->addParagraph(ZoneFileText::tr("Nothing was imported."));
        dialog->refuse(file.error().message);
        dialog->primaryButton().hide();
        dialog->cancelButton().setText(ZoneFileText::tr("Close"));
        dialog->cancelButton().setDefault(true);
        return dialog->open();
    }
    const ImportZones command{file->zones};
    dialog->setMinimumWidth(620);
    dialog->form().addWide(tableOf(command, view.desk().view()));
    for (const auto& note : file->notes)
        dialog->addParagraph(note);
    QObject::connect(dialog, &FormDialog::submitted, dialog, [&view, dialog, command] {
        dialog->send(view.desk().client(), Actor::dispatcher(), command,
                     [&view](const ImportZones::Outcome& outcome) {
                         view.toast().tell(ZoneFileText::tr("Zones added: %1. Replaced: %2.")
                                               .arg(outcome.added)
                                               .arg(outcome.replaced));
                         emit view.desk().acted();
                     });
    });
    dialog->open();
    dialog->primaryButton().setFocus();
}

QFileDialog* zoneFileDialog(DispatchView& view, const QString& title,
                            void (*chosen)(DispatchView&, const QString&))
{
    auto* dialog = new QFileDialog(&view, title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters(
        {ZoneFileText::tr("GeoJSON (*.geojson *.json *.geojsonl)"), ZoneFileText::tr("All files (*)")});
    QObject::connect(
        dialog, &QFileDialog::fileSelected, &view,
        [&view, chosen](const QString& path) { chosen(view, path); }, Qt::QueuedConnection);
    return dialog;
}

} // namespace

void askZonesToImport(DispatchView& view)
{
    auto* dialog = zoneFileDialog(view, ZoneFileText::tr("Import zones"), importZonesFrom);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void importZonesFrom(DispatchView& view, const QString& path)
{
    const auto& client = view.desk().client();
    confirmImport(view, ZoneFileText::tr("Import %1").arg(QFileInfo(path).fileName()),
                  formats::readGeoJsonFile(path, {client.view().city().currency, somewhereIn(client)}));
}

void offerSuggestedZones(DispatchView& view)
{
    const auto zones = suggestedZones(view.desk().client()).zones;
    if (zones.empty())
        return view.toast().tell(
            ZoneFileText::tr("Zones are suggested around restaurants, so add one first."), Tone::Warning);
    confirmImport(view, ZoneFileText::tr("Suggested zones"),
                  formats::ZoneFile{
                      zones,
                      {ZoneFileText::tr(
                          "They divide the map around its restaurants. Each can be renamed and reshaped.")}});
}

void askWhereToExportZones(DispatchView& view)
{
    auto* dialog = zoneFileDialog(view, ZoneFileText::tr("Export zones"), exportZonesTo);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("geojson");
    dialog->selectFile("zones.geojson");
    dialog->open();
}

void exportZonesTo(DispatchView& view, const QString& path)
{
    const auto& live = view.desk().view();
    std::vector<ZoneDraft> zones;
    for (const auto& zone : live.rows<Zone>())
        zones.push_back(ZoneDraft::of(zone));
    QSaveFile file(path);
    if (file.open(QIODevice::WriteOnly) &&
        file.write(formats::writeGeoJson(zones, live.city().currency)) >= 0 && file.commit())
        view.toast().tell(ZoneFileText::tr("Saved %n zone(s).", nullptr, static_cast<int>(zones.size())));
    else
        view.toast().tell(ZoneFileText::tr("%1 cannot be written: %2.").arg(path, file.errorString()),
                          Tone::Danger);
}

} // namespace tiffin::ui
