#include "tests/phones/browser.h"

#include "tests/net/http_client.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <csignal>
#include <sys/prctl.h>

namespace tiffin::test {
namespace {

QJsonObject chromiumOptions(const QString& profile)
{
    // Containers have no user namespaces for the sandbox, and the only pages are our own.
    const QJsonArray flags{"--headless=new",
                           "--no-sandbox",
                           "--disable-gpu",
                           "--disable-dev-shm-usage",
                           "--disable-background-networking",
                           "--disable-component-update",
                           "--disable-domain-reliability",
                           "--disable-extensions",
                           "--disable-sync",
                           "--disable-features=MediaRouter,NetworkTimeServiceQuerying,OptimizationHints",
                           "--no-proxy-server",
                           "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                           "--remote-debugging-pipe",
                           "--mute-audio",
                           "--lang=en-US",
                           "--user-data-dir=" + profile};
    return {{"goog:chromeOptions", QJsonObject{{"args", flags}}},
            {"timeouts", QJsonObject{{"pageLoad", 30'000}}},
            {"goog:loggingPrefs", QJsonObject{{"browser", "SEVERE"}}}};
}

/// Gives a script the ways to read a page as a person does.
QString inPage(const QString& script)
{
    return "const plain = text => text.replace(/[\\u061c\\u200e\\u200f\\u2066-\\u2069]/g, '');"
           "const says = text => plain(text).replace(/\\s+/g, ' ').toLowerCase().includes(arguments[0]);"
           "const wordsOf = control =>"
           "    plain(control.ariaLabel || (control.labels?.[0] || control).innerText).split('\\n');" +
           script;
}

} // namespace

Browser::Browser()
{
    auto environment = QProcessEnvironment::systemEnvironment();
    for (const auto* name : {"HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR", "TMPDIR"})
        environment.insert(name, m_home.path());
    for (const auto* name : {"DBUS_SESSION_BUS_ADDRESS", "DBUS_SYSTEM_BUS_ADDRESS", "PULSE_SERVER"})
        environment.insert(name, "unix:path=" + m_home.filePath("nothing"));
    m_driver.setProcessEnvironment(environment);
    m_driver.setStandardErrorFile(QProcess::nullDevice());
    // A test that aborts runs no destructor.
    m_driver.setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
    m_driver.start("chromedriver", {"--port=0"});

    QString said;
    waitUntil([&] {
        said += QString::fromUtf8(m_driver.readAllStandardOutput());
        m_port = QRegularExpression("successfully on port (\\d+)\\.").match(said).captured(1).toUShort();
        return m_port != 0;
    });
    const QJsonObject wanted{{"alwaysMatch", chromiumOptions(m_home.filePath("profile"))}};
    m_session = "/session/" +
                command("POST", "/session", {{"capabilities", wanted}})["sessionId"].toString().toUtf8();
}

Browser::~Browser()
{
    try {
        command("DELETE", "");
    } catch (const std::exception& error) {
        qWarning("Chromium did not close: %s", error.what());
    }
    m_driver.terminate();
    m_driver.waitForFinished();
}

bool Browser::isInstalled()
{
    return !QStandardPaths::findExecutable("chromedriver").isEmpty();
}

QJsonValue Browser::command(const QByteArray& method, const QByteArray& path, const QJsonObject& body)
{
    const auto sent = method == "POST" ? QJsonDocument(body).toJson(QJsonDocument::Compact) : QByteArray();
    const auto reply = HttpConnection(m_port).call({method, m_session + path, {}, sent});
    if (reply.status != 200)
        throw std::runtime_error((path + ": " + reply.body.left(600)).toStdString());
    return reply["value"];
}

QJsonValue Browser::devTools(const QString& name, const QJsonObject& parameters)
{
    return command("POST", "/goog/cdp/execute", {{"cmd", name}, {"params", parameters}});
}

void Browser::setTheme(const QString& theme)
{
    const QJsonObject feature{{"name", "prefers-color-scheme"}, {"value", theme}};
    devTools("Emulation.setEmulatedMedia", {{"features", QJsonArray{feature}}});
}

void Browser::setScreen(QSize screen, double ratio)
{
    devTools("Emulation.setDeviceMetricsOverride", {{"width", screen.width()},
                                                    {"height", screen.height()},
                                                    {"deviceScaleFactor", ratio},
                                                    {"mobile", true}});
}

void Browser::prefer(const QString& languages)
{
    devTools("Emulation.setUserAgentOverride",
             {{"userAgent", run("return navigator.userAgent")}, {"acceptLanguage", languages}});
}

void Browser::open(const QString& url, QSize screen, std::optional<GeoPoint> place)
{
    const auto origin = QUrl(url).toString(QUrl::RemovePath | QUrl::RemoveQuery | QUrl::RemoveFragment);
    goTo("about:blank");
    devTools("Storage.clearDataForOrigin", {{"origin", origin}, {"storageTypes", "all"}});
    setScreen(m_screen = screen, usualRatio);
    // With no position of ours, Chromium would ask a service on the internet.
    devTools("Emulation.setGeolocationOverride", {});
    devTools("Browser.grantPermissions", {{"permissions", QJsonArray()}});
    if (place)
        standAt(*place);
    setTheme("light");
    goTo(url);
}

/// Chromium gets a second try at a load that stalls. A page that cannot load fails both.
void Browser::goTo(const QString& url)
{
    try {
        command("POST", "/url", {{"url", url}});
    } catch (const std::runtime_error& error) {
        if (!QByteArray(error.what()).contains("timeout"))
            throw;
        qWarning("Loading again after: %s", error.what());
        command("POST", "/url", {{"url", "about:blank"}});
        command("POST", "/url", {{"url", url}});
    }
}

void Browser::reload()
{
    command("POST", "/refresh");
}

void Browser::noticeSignal()
{
    run("dispatchEvent(new Event('online'))");
}

void Browser::standAt(GeoPoint place)
{
    devTools("Emulation.setGeolocationOverride",
             {{"latitude", place.lat}, {"longitude", place.lon}, {"accuracy", 5}});
    devTools("Browser.grantPermissions", {{"permissions", QJsonArray{"geolocation", "wakeLockScreen"}}});
}

QJsonValue Browser::run(const QString& script, const QJsonArray& arguments)
{
    return command("POST", "/execute/sync", {{"script", script}, {"args", arguments}});
}

QJsonValue Browser::awaitTruth(const QString& script, const QJsonArray& arguments, const QString& wanted)
{
    QJsonValue result;
    const auto holds = [&] {
        result = run(script, arguments);
        return result.isObject() || result.toBool();
    };
    if (!QTest::qWaitFor(holds, 20'000))
        throw std::runtime_error(
            (wanted + " never came; the page says: " + text() + faults().join(u'\n')).toStdString());
    return result;
}

void Browser::waitFor(const QString& expression)
{
    awaitTruth("return Promise.resolve(" + expression + ").then(Boolean)", {}, expression);
}

QString Browser::text()
{
    return run(inPage("return plain(document.body.innerText)")).toString().simplified();
}

void Browser::see(const QString& words)
{
    awaitTruth(inPage("return says(document.body.innerText)"), {words.toLower()}, words);
}

void Browser::seeNo(const QString& words)
{
    awaitTruth(inPage("return !says(document.body.innerText)"), {words.toLower()}, "The end of " + words);
}

void Browser::hear(const QString& words)
{
    awaitTruth(inPage("return [...document.querySelectorAll('.announcer')]"
                      "    .some(holder => says(holder.shadowRoot.textContent))"),
               {words.toLower()}, "The news of " + words);
}

QByteArray Browser::pathOf(const QJsonValue& element) const
{
    return "/element/" + element.toObject().constBegin()->toString().toUtf8();
}

void Browser::tap(const QString& words, const QString& within)
{
    const auto target = awaitTruth(
        inPage("const scope = document.querySelector('dialog[open]') || document.querySelector(arguments[1]);"
               "const found = scope && [...scope.querySelectorAll('button, label, input')].find(control =>"
               "    !control.disabled && !control.ariaDisabled && wordsOf(control).includes(arguments[0]));"
               "found?.scrollIntoView({block: 'center'});"
               "return found;"),
        {words, within}, "The button " + words);
    command("POST", pathOf(target) + "/click");
}

void Browser::type(const QString& selector, const QString& text)
{
    const auto field = awaitTruth("return document.querySelector(arguments[0])", {selector}, selector);
    command("POST", pathOf(field) + "/value", {{"text", text}});
}

void Browser::press(const QString& keys)
{
    constexpr QChar enter(0xe007);
    QJsonArray strokes;
    for (const auto typed : keys) {
        const auto key = typed == u'\n' ? enter : typed;
        for (const auto* way : {"keyDown", "keyUp"})
            strokes << QJsonObject{{"type", way}, {"value", QString(key)}};
    }
    const QJsonObject keyboard{{"type", "key"}, {"id", "keyboard"}, {"actions", strokes}};
    command("POST", "/actions", {{"actions", QJsonArray{keyboard}}});
}

QString Browser::focused()
{
    return run(inPage("return wordsOf(document.activeElement)[0]")).toString();
}

void Browser::tabTo(const QString& words)
{
    constexpr int mostStops = 60;
    const auto reached = inPage("const control = document.activeElement;"
                                "return control.tabIndex >= 0 && wordsOf(control).includes(arguments[0])");
    for (int stops = 0; !run(reached, {words}).toBool(); ++stops) {
        press(tab);
        const auto faults = audit("focus", "on the way to " + words);
        if (stops == mostStops || !faults.isEmpty())
            throw std::runtime_error(faults.value(0, "Tab never reaches " + words).toStdString());
    }
    waitFor("!document.activeElement.ariaDisabled");
}

void Browser::listen()
{
    run("window.notes = 0; const start = OscillatorNode.prototype.start;"
        "OscillatorNode.prototype.start = function (at) { ++notes; start.call(this, at); };");
}

QStringList Browser::faults()
{
    QStringList faults;
    for (const auto& entry : command("POST", "/se/log", {{"type", "browser"}}).toArray()) {
        // A refusal or a lost link is logged too, and is no fault.
        if (entry.toObject()["source"] != "network")
            faults << entry.toObject()["message"].toString();
    }
    return faults;
}

} // namespace tiffin::test
