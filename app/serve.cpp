#include "app/output.h"
#include "app/redis_choice.h"
#include "net/http/sockets.h"
#include "net/redis/position_exchange.h"
#include "protocol/json.h"
#include "workspaces/serving.h"
#include "workspaces/workspace.h"

#include <QCoreApplication>
#include <QEventLoop>
#include <QSocketNotifier>
#include <QUrl>

#include <csignal>
#include <sys/signalfd.h>

namespace tiffin::app {
namespace {

struct ServeText {
    Q_DECLARE_TR_FUNCTIONS(ServeCommand)
};

struct Served {
    QString url;
    int port = 0;
    QString publicUrl;
    std::optional<QString> fingerprint;
    TIFFIN_FIELDS(url, port, publicUrl, fingerprint)
};

void declareServe(Arguments& arguments)
{
    arguments.addOption("db", "DB", ServeText::tr("A SQLite file or a postgresql:// URL"));
    arguments.addOption(
        "listen", "HOST:PORT",
        ServeText::tr("Plain HTTP on loopback, and TLS on any other address. Port 0 takes a free one"));
    arguments.addOption("public-url", "URL", ServeText::tr("What links and QR codes start with"));
    arguments.addFlag("tls", ServeText::tr("Speak TLS with a generated certificate, on loopback too"));
    arguments.addOption("certificate", "PEM", ServeText::tr("Speak TLS with this certificate and its chain"));
    arguments.addOption("key", "PEM", ServeText::tr("The certificate's private key"));
    arguments.addFlag("behind-proxy",
                      ServeText::tr("Speak plain HTTP to a proxy, and believe its X-Forwarded-For"));
    declareRedis(arguments);
    arguments.addOption("city", "ID", ServeText::tr("Serve only this city"));
    arguments.addFlag("json", ServeText::tr("Print the addresses as one JSON object once it listens"));
}

void readListen(const QString& text, workspaces::ServingOptions& options)
{
    const QUrl url("//" + (text.startsWith(u':') ? options.host + text : text), QUrl::StrictMode);
    if (!url.isValid() || url.host().isEmpty() || url.port() < 0 || !url.path().isEmpty())
        throw WrongCall{ServeText::tr("--listen takes HOST:PORT, such as 127.0.0.1:8470.")};
    options.host = url.host();
    options.port = static_cast<quint16>(url.port());
}

QString readPublicUrl(const QString& text)
{
    const QUrl url(text, QUrl::StrictMode);
    if (!url.isValid() || (url.scheme() != "https" && url.scheme() != "http") || url.host().isEmpty() ||
        url.path().size() > 1 || url.hasQuery() || url.hasFragment() || !url.userInfo().isEmpty())
        throw WrongCall{
            ServeText::tr("--public-url takes an address with no path, such as https://orders.example.com.")};
    return url.toString(QUrl::RemovePath | QUrl::FullyEncoded);
}

std::optional<Protection> protectionIn(const Arguments& arguments)
{
    if (arguments.has("certificate") != arguments.has("key"))
        throw WrongCall{ServeText::tr("--certificate and --key go together.")};
    if (arguments.has("behind-proxy") && (arguments.has("tls") || arguments.has("certificate")))
        throw WrongCall{ServeText::tr("Behind a proxy, the certificate is the proxy's.")};
    if (arguments.has("behind-proxy"))
        return Protection::Proxy;
    if (arguments.has("certificate"))
        return Protection::OwnCertificate;
    return arguments.has("tls") ? std::optional(Protection::GeneratedCertificate) : std::nullopt;
}

/// None if the flags say nothing of how to serve.
std::optional<workspaces::ServingOptions> optionsIn(const Arguments& arguments)
{
    workspaces::ServingOptions options{.protection = protectionIn(arguments)};
    if (!options.protection && !arguments.has("listen") && !arguments.has("public-url"))
        return std::nullopt;
    if (arguments.has("listen"))
        readListen(arguments.text("listen"), options);
    if (!options.protection && options.host != "localhost" && !net::http::isLoopback(options.host.toUtf8()))
        options.protection = Protection::GeneratedCertificate;
    if (options.protection == Protection::OwnCertificate) {
        options.certificateFile = arguments.text("certificate");
        options.keyFile = arguments.text("key");
    }
    if (arguments.has("public-url"))
        options.publicUrl = readPublicUrl(arguments.text("public-url"));
    return options;
}

Result<workspaces::ServingOptions> rememberedOptions(const workspaces::Workspace& workspace)
{
    const auto city = workspace.runningCity();
    const auto client = city ? workspace.makeClient(city->id) : nullptr;
    if (!client)
        return Error{ErrorCode::Unreachable,
                     ServeText::tr("No city runs that could say where to listen; give --listen.")};
    Result<Sharing> sharing;
    QEventLoop waiting;
    client->send(Actor::system(), GetSharing{}, &waiting, [&](Result<Sharing> reply) {
        sharing = std::move(reply);
        waiting.quit();
    });
    waiting.exec();
    TIFFIN_TRY(sharing);
    return workspaces::ServingOptions::of(*sharing);
}

/// A descriptor that becomes readable on SIGTERM or SIGINT. Call it before any thread starts, since threads
/// inherit the mask.
int catchStopSignals()
{
    sigset_t stops;
    sigemptyset(&stops);
    sigaddset(&stops, SIGTERM);
    sigaddset(&stops, SIGINT);
    pthread_sigmask(SIG_BLOCK, &stops, nullptr);
    std::signal(SIGPIPE, SIG_IGN);
    return signalfd(-1, &stops, SFD_CLOEXEC);
}

void announce(const workspaces::Serving& serving, bool asJson)
{
    const auto fingerprint = QString::fromLatin1(serving.fingerprint());
    if (asJson) {
        printJson(json::encode(Served{serving.url(), serving.port(), serving.publicUrl(),
                                      fingerprint.isEmpty() ? std::nullopt : std::optional(fingerprint)}));
    } else {
        print(ServeText::tr("Listening on %1").arg(serving.url()));
        if (serving.publicUrl() != serving.url())
            print(ServeText::tr("Links start with %1").arg(serving.publicUrl()));
        if (!fingerprint.isEmpty())
            print(ServeText::tr("The certificate's SHA-256 fingerprint is %1").arg(fingerprint));
    }
    std::fflush(stdout);
}

int runServe(const Arguments& arguments)
{
    if (!arguments.has("db"))
        throw WrongCall{ServeText::tr("Name the database with --db.")};
    const auto given = optionsIn(arguments);
    workspaces::WorkspaceOptions wanted{.database = arguments.text("db"),
                                        .backupsAfter = workspaces::usualBackupGrace};
    if (const auto city = arguments.whole("city", 1, std::numeric_limits<std::int64_t>::max()))
        wanted.city = CityId{*city};
    wanted.positions = std::make_shared<net::redis::PositionExchange>(readRedis(arguments));
    QObject::connect(wanted.positions.get(), &net::redis::PositionExchange::changed,
                     QCoreApplication::instance(), tell);

    const int stops = catchStopSignals();
    const auto workspace = workspaces::Workspace::open(wanted);
    if (!workspace)
        return fail(workspace.error());
    for (const auto& note : (*workspace)->notes())
        tell(note);
    QObject::connect(workspace->get(), &workspaces::Workspace::storeFailed,
                     [](const Error& error) { tell(error.message); });
    QObject::connect(workspace->get(), &workspaces::Workspace::noted, tell);
    const auto options = given ? *given : rememberedOptions(**workspace);
    if (!options)
        return fail(options.error());
    const auto serving = workspaces::Serving::start(**workspace, *options);
    if (!serving)
        return fail(serving.error());
    announce(**serving, arguments.has("json"));

    const QSocketNotifier stopAsked(stops, QSocketNotifier::Read);
    QObject::connect(&stopAsked, &QSocketNotifier::activated, QCoreApplication::instance(),
                     &QCoreApplication::quit);
    QCoreApplication::exec();
    return exitDone;
}

} // namespace

Command serveCommand()
{
    return {"serve",
            ServeText::tr("Runs the engine without a window, for screens, phones and other systems"),
            "--db DB [OPTIONS]",
            "--db pune.db --listen 127.0.0.1:8470",
            declareServe,
            runServe};
}

} // namespace tiffin::app
