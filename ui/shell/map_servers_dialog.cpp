#include "ui/shell/map_servers_dialog.h"

#include "ui/map/online/map_servers.h"
#include "ui/widgets/label.h"

#include <QCheckBox>
#include <QLineEdit>

namespace tiffin::ui {

MapServersDialog::MapServersDialog(QWidget* parent) : FormDialog(tr("Online map"), tr("Save"), parent)
{
    const auto now = map::MapServersChoice::instance().servers();
    addParagraph(
        tr("Nothing is fetched until you name a server. Use one whose terms allow it. Where it gives no "
           "tile, the built-in map shows."));
    if (!map::hasQtLocation()) {
        addParagraph(tr("This build of Tiffin has no QtLocation, so it will not use them. That needs Qt 6.5 "
                        "or later."))
            ->setTone(Tone::Warning);
    }
    form().addHeading(tr("Tiles"));
    auto* tiles = form().addText("tiles", tr("Address"), now.tiles,
                                 tr("Such as https://tiles.example.com/{z}/{x}/{y}.png"));
    auto* tilesCredit = form().addText("tilesCredit", tr("Credit"), now.tilesCredit,
                                       tr("As the server's terms word it. It shows in the map's corner."));
    auto* darkens = form().addRow({}, new QCheckBox(tr("Darken them in the dark theme")));
    darkens->setChecked(now.darkens);
    form().addHeading(tr("Address search"));
    auto* search =
        form().addText("searchServer", tr("Address"), now.search,
                       tr("A Nominatim server. It is sent an address only when you choose Search online."));
    auto* searchCredit = form().addText("searchCredit", tr("Credit"), now.searchCredit);

    connect(this, &FormDialog::submitted, this, [=, this] {
        const map::MapServers servers{tiles->text().trimmed(), tilesCredit->text().simplified(),
                                      darkens->isChecked(), search->text().trimmed(),
                                      searchCredit->text().simplified()};
        const auto tilesFault = map::faultInTilesAddress(servers.tiles);
        const auto searchFault = map::faultInSearchAddress(servers.search);
        const auto uncredited = tr("Say whose data it is.");
        form().check(tilesFault.isEmpty(), tiles, tilesFault);
        form().check(servers.tiles.isEmpty() || !servers.tilesCredit.isEmpty(), tilesCredit, uncredited);
        form().check(searchFault.isEmpty(), search, searchFault);
        form().check(servers.search.isEmpty() || !servers.searchCredit.isEmpty(), searchCredit, uncredited);
        if (form().hasErrors())
            return;
        map::MapServersChoice::instance().choose(servers);
        accept();
    });
}

} // namespace tiffin::ui
