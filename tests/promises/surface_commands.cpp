#include "tests/formats/day_folder.h"
#include "tests/promises/records.h"
#include "tests/promises/surface.h"
#include "tests/setup/made_up_region.h"
#include "tests/support/program.h"

#include <QCoreApplication>
#include <QProcess>
#include <QRegularExpression>

namespace tiffin::test {
namespace {

QStringList matchesIn(const QString& text, const QString& pattern)
{
    QStringList found;
    for (auto matches = QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text);
         matches.hasNext();)
        found << matches.next().captured(1);
    return found;
}

class CommandSurvey {
public:
    Promises take()
    {
        for (const auto& command : matchesIn(run("--help").out, "^  ([a-z-]+)  "))
            addHelp(command);
        addChoices("console", "--view");
        addChoices("console", "--theme");
        addChoices("simulate", "--policy");
        foundAndImport();
        simulateAndExport();
        tendDatabases();
        serve();
        for (const auto& path : m_promises.keys()) {
            if (path.last() == "--json" && !m_shownJson.contains(path.first()))
                throw std::runtime_error("Add an example of tiffin " + path.first().toStdString() +
                                         " --json");
        }
        return m_promises;
    }

private:
    ProgramRun run(const QString& arguments) const { return runTiffin(m_folder.path(), arguments); }

    void addHelp(const QString& command)
    {
        const QString help = run(command + " --help").out;
        const auto usage =
            matchesIn(help, "^Usage: (.*)$").join(u' ').remove(QRegularExpression(R"(\[.*?\])"));
        m_promises[{command}] = {};
        for (const auto& option : matchesIn(help, "^  (--[a-z-]+(?: \\S+)?)  ")) {
            const auto flag = option.section(u' ', 0, 0);
            m_promises[{command, flag}] = {.type = option.contains(u' ') ? "value" : "flag",
                                           .input = true,
                                           .required = usage.split(u' ').contains(flag)};
        }
        for (int place = 0; const auto& name : matchesIn(help, "^  ([A-Z]+)  "))
            m_promises[{command, "argument " + QString::number(++place)}] = {
                .type = "value", .input = true, .required = usage.split(u' ').contains(name)};
        m_promises[{command, "an unknown flag"}].type = exitOf(run(command + " --no-such-flag"));
    }

    void addChoices(const QString& command, const QString& flag)
    {
        const auto refusal = run(command + u' ' + flag + " none-such").err;
        m_promises[{command, flag}].values =
            matchesIn(refusal, "takes one of (.*), not").value(0).split(", ");
    }

    static QString exitOf(const ProgramRun& ran) { return "exits " + QString::number(ran.exitCode); }

    /// `name` tells it from the command's other examples. It must end as `exitCode` says.
    QStringList example(const QString& name, const QString& arguments, int exitCode = 0)
    {
        const auto ran = run(arguments);
        if (ran.exitCode != exitCode)
            throw std::runtime_error(
                ("tiffin " + arguments + ' ' + exitOf(ran) + ": " + ran.err).toStdString());
        QStringList path{arguments.section(u' ', 0, 0), name};
        m_promises[path].type = exitOf(ran);
        if (arguments.contains("--json"))
            addJson(path, ran.json());
        return path;
    }

    void addJson(const QStringList& path, const QJsonObject& printed)
    {
        addSample(m_promises, QStringList(path) << "JSON", printed);
        m_shownJson << path.first();
    }

    void foundAndImport()
    {
        OsmSketch sketch;
        drawMillbrook(sketch);
        const auto osm = sketch.save("town.osm", sketch.xml());
        const QString city = " --timezone Asia/Kolkata --currency INR --country IN";
        example("done", "init --db a.db --city Pune --json --eateries --osm " + osm + city);
        example("the city is there already", "init --db a.db --city Pune" + city, 1);
        example("done", "map --db a.db --json --osm " + osm);
        example("done", "recover --db a.db --json");
        example("done", "init --db b.db --city Goa --json" + city);
        const QMap<QString, QByteArray> tables{
            {"1 restaurants", "name,lat,lon,address,phone,opening_hours,stars\n"
                              "Dosa Hut,15.5,73.8,1 Beach Road,9876543210,Mo-Su 00:00-24:00,3\n"},
            {"2 menu",
             "restaurant,name,price,category,station,stock\nDosa Hut,Dosa,80.00,Mains,Griddle,20\n"},
            {"3 couriers",
             "name,phone,vehicle,capacity,device_id\nRavi,9876543211,bicycle,3,ravi-phone-0123456789\n"},
            {"4 orders", "restaurant,customer,phone,lat,lon,address,reference,items,notes\n"
                         "Dosa Hut,Asha,9876543212,15.501,73.8,2 Beach Road,A1,2 x Dosa,Ring\n"}};
        for (const auto& [key, text] : tables.asKeyValueRange()) {
            saveBytes(m_folder.filePath("table.csv"), text);
            example(key.sliced(2), "import " + key.sliced(2) + " table.csv --db b.db --json");
        }
        saveBytes(m_folder.filePath("table.csv"), "name,phone\nMeera,12\n");
        example("a bad row", "import couriers table.csv --db b.db --json", 1);
    }

    void simulateAndExport()
    {
        example("done", "simulate --db day.db --minutes 5 --couriers 4 --orders-per-hour 60 --json");
        example("done", "what-if --db day.db --couriers +1 --threads 1 --json");
        const DayFolder day;
        example("done", "replay " + day.path() + " --out solution --json");
        for (const QString kind : {"restaurants", "menu", "couriers", "orders", "settlements", "ledger",
                                   "delivery-report", "stages-report", "fleet-report", "estimates-report",
                                   "restaurants-report", "couriers-report", "overrides-report"}) {
            auto path = example(kind, "export " + kind + " --db day.db --out " + kind + ".csv --json");
            m_promises[path << "columns"] = {};
            const auto header =
                QString::fromUtf8(bytesIn(m_folder.filePath(kind + ".csv")).split('\n').first());
            for (int place = 0; const auto& column : header.trimmed().remove(QChar(0xfeff)).split(u','))
                m_promises[QStringList(path) << column.trimmed()].type = "place " + QString::number(++place);
        }
    }

    void tendDatabases()
    {
        example("done", "check --db b.db --json");
        example("no such database", "check --db none.db", 1);
        example("done", "backup --db b.db --out copy.db --json");
        example("the file is there already", "backup --db b.db --out copy.db", 1);
        example("to its folder", "backup --db b.db");
        example("done", "backups --db b.db --every 3 --json");
        example("not agreed to", "restore copy.db --db b.db --json", 1);
        example("done", "restore copy.db --db b.db --yes --json");
        example("done", "cities --db b.db --json");
        example("done", "stop --db b.db");
        example("done", "move --db b.db --to shard.db --json");
        example("done", "start --db b.db");
        example("done", "route --db b.db --to shard.db");
        example("done", "sweep --db b.db");
        example("done", "rehome --db b.db --to shard.db");
    }

    void serve()
    {
        QProcess server;
        server.start(
            QCoreApplication::applicationDirPath() + "/tiffin",
            {"serve", "--db", m_folder.filePath("a.db"), "--listen", "127.0.0.1:0", "--tls", "--json"});
        while (!server.canReadLine() && server.waitForReadyRead(-1)) {
        }
        const QStringList path{"serve", "until SIGTERM"};
        addJson(path, QJsonDocument::fromJson(server.readLine()).object());
        server.terminate();
        server.waitForFinished(-1);
        m_promises[path].type = exitOf({server.exitCode()});
    }

    QTemporaryDir m_folder;
    Promises m_promises;
    QStringList m_shownJson;
};

} // namespace

Promises presentCommands()
{
    return CommandSurvey().take();
}

} // namespace tiffin::test
