#include "app/desktop/workspace_session.h"
#include "tests/accounts/staff.h"
#include "tests/remote/far_screen.h"
#include "ui/sharing/password_dialog.h"
#include "ui/shell/main_window.h"
#include "workspaces/back_office.h"
#include "workspaces/founding.h"

#include <QComboBox>
#include <QSettings>
#include <QSpinBox>
#include <QTcpServer>
#include <QTemporaryDir>

namespace tiffin::test {
namespace {

/// A console on a real workspace, whose server keeps to loopback however it is shared.
class ServingConsole {
public:
    ServingConsole()
    {
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, folder.filePath("settings"));
        const City city{{}, "Pune", "Asia/Kolkata", *Currency::fromCode(u"INR"), "IN"};
        key = workspaces::foundWorkspace({database(), city}, workspaces::FirstKey::Issue)
                  .value()
                  .apiKey.toLatin1();
        const auto office = workspaces::BackOffice::open(database());
        office.value()->send(Actor::system(), SaveSharing{{.port = 0}}).value();
        open();
    }

    void open()
    {
        session.reset();
        session = std::make_unique<app::WorkspaceSession>(workspaces::Workspace::open({database()}).value(),
                                                          CityId{1}, ui::BusSource(),
                                                          app::HostingOptions{"127.0.0.1"});
        session->show(ui::View::Dispatch);
        session->window().showSection("sharing");
        waitUntil([this] { return !state().localUrl.isEmpty() || !state().fault.isEmpty(); });
        waitUntil([] { return !read("standing").isEmpty(); });
    }

    Hosting::State state() const { return session->hosting()->state(); }
    quint16 port() const { return static_cast<quint16>(QUrl(state().localUrl).port()); }

    /// Null unless it can be seen.
    template <class Widget = QWidget>
    static Widget* find(const QString& name)
    {
        for (auto* widget : QApplication::allWidgets()) {
            if (widget->objectName() == name && widget->isVisible())
                return qobject_cast<Widget*>(widget);
        }
        return nullptr;
    }
    static QString read(const QString& name)
    {
        return find(name) ? find(name)->property("text").toString() : QString();
    }
    static void click(const QString& name)
    {
        waitUntil([&] { return find(name) != nullptr; });
        find<QAbstractButton>(name)->click();
    }

    static void share(const QString& address, int port,
                      Protection protection = Protection::GeneratedCertificate)
    {
        find<QComboBox>("protection")->setCurrentIndex(static_cast<int>(protection));
        find("publicUrl")->setProperty("text", address);
        find<QSpinBox>("port")->setValue(port);
        click("share");
    }

    QString database() const { return folder.filePath("pune.db"); }

    QTemporaryDir folder;
    QByteArray key;
    std::unique_ptr<app::WorkspaceSession> session;
};

} // namespace

class HostingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { ui::setUpLook(ui::ThemeKind::Dark); }

    void sharingSpeaksTlsAndIsRemembered()
    {
        ServingConsole console;
        const auto port = console.port();
        QTRY_COMPARE(console.read("standing"), "Only on this computer");
        QCOMPARE(HttpConnection(port).call({"GET", "/v1/me", console.key}).status, 200);
        console.share("desk.example", port);
        QTRY_COMPARE(console.read("standing"), "Shared");
        const auto fingerprint = console.read("fingerprint");

        console.open();
        HttpConnection screen(port, true);
        const auto address = screen.call({"GET", "/v1/address", console.key});
        QCOMPARE(address["url"], "https://desk.example:" + QString::number(port));
        QCOMPARE(address["fingerprint"], fingerprint);
        QCOMPARE(screen.socket().peerCertificate().digest(QCryptographicHash::Sha256).toHex(), fingerprint);

        console.click("stopSharing");
        console.click("confirm");
        QTRY_COMPARE(console.read("standing"), "Only on this computer");
        QCOMPARE(HttpConnection(port).call({"GET", "/v1/health"}).status, 200);
    }

    void whatCannotBeServedIsNamedAndTheOldWayGoesOn()
    {
        ServingConsole console;
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost));
        console.share("desk.example", squatter.serverPort());
        QTRY_VERIFY(console.read("refusal").contains(QString::number(squatter.serverPort())));
        console.share("http://desk.example", console.port());
        QTRY_VERIFY(console.read("refusal").contains("must start with https://"));
        QVERIFY(!console.state().sharing.shared);
        QCOMPARE(HttpConnection(console.port()).call({"GET", "/v1/health"}).status, 200);
    }

    void aSharedPortThatIsTakenAtLaunchIsAnnounced()
    {
        ServingConsole console;
        const auto port = console.port();
        console.share("orders.example", port, Protection::Proxy);
        QTRY_COMPARE(console.read("standing"), "Shared");
        console.session.reset();
        QTcpServer squatter;
        QVERIFY(squatter.listen(QHostAddress::LocalHost, port));
        console.open();
        QVERIFY(console.find("notServing"));
        QTRY_COMPARE(console.read("standing"), "Not serving");
    }

    void aWaiterChangesTheirPasswordFromAnotherMachine()
    {
        ServedTown town;
        const auto wasim = addStaff(town, AccountKind::Waiter, "Wasim", "wasim");
        town.must(admin, StorePassword{wasim.id, hashPassword("table seven").value()});
        FarScreen screen(town, keyOf(town, wasim.id));
        const QPointer dialog = new ui::PasswordDialog(screen.client, nullptr);
        dialog->open();
        const auto submit = [](const QString& current) {
            ServingConsole::find("current")->setProperty("text", current);
            for (const auto* field : {"password", "passwordAgain"})
                ServingConsole::find(field)->setProperty("text", "table eleven");
            ServingConsole::click("confirm");
        };
        submit("table six");
        QTRY_COMPARE(dialog->refusal(), "The present password is wrong.");
        submit("table seven");
        waitUntil([&] { return !dialog; });
        QVERIFY(passwordMatches("table eleven",
                                town.must(Actor::system(), FindLogin{"wasim"}).value().passwordHash));
    }

    void closingWithAScreenConnectedOffersToKeepServing()
    {
        ServingConsole console;
        auto& window = console.session->window();
        auto screen = std::make_unique<HttpConnection>(console.port());
        QCOMPARE(screen->call({"GET", "/v1/live", console.key}).status, 200);
        QTRY_COMPARE(console.state().followers, 1);

        QVERIFY(!window.close());
        QVERIFY(console.find("keepServingDialog"));
        console.click("confirm");
        QVERIFY(!window.isVisible());
        QCOMPARE(HttpConnection(console.port()).call({"GET", "/v1/me", console.key}).status, 200);
        console.click("reopenConsole");
        QVERIFY(window.isVisible());
        QVERIFY(!console.find("servingWindow"));

        screen.reset();
        QTRY_COMPARE_WITH_TIMEOUT(console.state().followers, 0, 20'000);
        QVERIFY(window.close());
    }
};

TIFFIN_TEST(HostingTest)

} // namespace tiffin::test

#include "hosting_test.moc"
