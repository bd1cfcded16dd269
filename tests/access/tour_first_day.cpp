#include "app/desktop/launcher.h"
#include "app/desktop/workspace_session.h"
#include "protocol/access.h"
#include "tests/access/guide.h"
#include "tests/setup/made_up_region.h"
#include "ui/cities/cities_overview.h"
#include "ui/imports/import_dialog.h"
#include "ui/sharing/password_dialog.h"
#include "ui/shell/main_window.h"
#include "workspaces/back_office.h"
#include "workspaces/founding.h"

#include <QComboBox>
#include <QTemporaryDir>

namespace tiffin::test {

namespace {

QString savedIn(const QTemporaryDir& folder, const QString& name, const QByteArray& content)
{
    QFile file(folder.filePath(name));
    if (!file.open(QFile::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error(file.errorString().toStdString());
    return file.fileName();
}

void tourTheWizard(Guide& guide, const QTemporaryDir& folder)
{
    guide.press("next");
    guide.stop("refused");
    guide.type("cityName", "Osterby");
    auto& country = guide.find<QComboBox>("country");
    country.setCurrentIndex(country.findData("AT"));
    emit country.activated(country.currentIndex());
    guide.press("next");
    guide.stop("map");
    OsmSketch sketch;
    drawRegion(sketch);
    guide.type("mapFile", savedIn(folder, "region.osm", sketch.xml()));
    for (const auto* step : {"places", "eateries", "workspaceFile"}) {
        guide.press("next");
        guide.find(step);
        guide.stop(step);
    }
}

void tourTheWelcome(Guide& guide, const QTemporaryDir& folder)
{
    app::Launcher launcher({});
    launcher.welcome();
    guide.enter(launcher.welcomeWindow());
    guide.stop("welcome");
    guide.under("welcome", [&] {
        guide.openEach({"openWorkspace", "connect", "restore"});
        guide.turnTo("newWorkspace", [&] { tourTheWizard(guide, folder); });
    });
}

void tourAnImport(Guide& guide, const QTemporaryDir& folder)
{
    guide.open("importCouriers", [&] {
        const auto table = savedIn(folder, "couriers.csv", "name,phone\nAsha Rao,98220 12345\nRavi,soon\n");
        dynamic_cast<ui::ImportDialog&>(guide.top()).openFile(table);
        guide.find("preview");
        guide.stop("preview");
    });
}

void tourTheOffice(Guide& guide, app::WorkspaceSession& session, const QTemporaryDir& folder)
{
    auto& window = session.window();
    guide.ask(Actor::administrator(), AddAccount{AccountKind::Dispatcher, "Meera Shah", "meera"});
    guide.turnToEachSection({{"couriers", [&] { tourAnImport(guide, folder); }},
                             {"settings", [&] { guide.open("editCity"); }},
                             {"backups", [&] { guide.open("scheduleBackups"); }},
                             {"webhooks", [&] { guide.open("addWebhook"); }},
                             {"accounts", [&] {
                                  guide.chooseFirstRow("accounts");
                                  guide.openEach({"addAccount", "pairDevice"});
                              }}});
    guide.open("changeMap");
    guide.open("password", [&] { (new ui::PasswordDialog(session.client(), &window))->open(); }, {});
    auto& cities = *window.findChild<ui::CityList*>();
    guide.open("cities", [&] { (new ui::CitiesOverview(cities, &window))->open(); }, {});
}

/// Its screens are empty, and it has those that a demo lacks. Its server keeps to loopback.
void tourANewWorkspace(Guide& guide, const QTemporaryDir& folder)
{
    const auto database = folder.filePath("tiffin.db");
    const City city{{}, "Pune", "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN"};
    const auto id = workspaces::foundWorkspace({database, city}, workspaces::FirstKey::None).value().city.id;
    workspaces::BackOffice::open(database).value()->send(Actor::system(), SaveSharing{{.port = 0}}).value();
    const SimulatedClock clock(SystemClock().now());
    app::WorkspaceSession session(
        workspaces::Workspace::open({.database = database, .clock = &clock}).value(), id, {},
        app::HostingOptions{"127.0.0.1"});
    guide.enter(session.window(), &session.client());
    for (const auto view : {ui::View::Dispatch, ui::View::Fleet, ui::View::Restaurant, ui::View::Manage}) {
        session.window().showView(view);
        guide.stop(QString::fromStdString(nameOf(view)));
    }
    tourTheOffice(guide, session, folder);
}

} // namespace

void tourAFirstDay(Guide& guide)
{
    const QTemporaryDir folder;
    tourTheWelcome(guide, folder);
    guide.under("new", [&] { tourANewWorkspace(guide, folder); });
}

} // namespace tiffin::test
