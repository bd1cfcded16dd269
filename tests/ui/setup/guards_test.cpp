#include "tests/setup/made_up_region.h"
#include "tests/ui/setup/owner.h"
#include "ui/setup/recent_workspaces.h"
#include "ui/shell/main_window.h"
#include "workspaces/founding.h"

#include <QDBusMessage>
#include <QDBusServer>
#include <QDBusVirtualObject>

#include <poll.h>
#include <unistd.h>

namespace tiffin::test {

/// Stands in for logind and the desktop's power manager, on a socket of its own.
class PowerMock : public QDBusVirtualObject {
public:
    explicit PowerMock(const QString& socket) : m_server("unix:path=" + socket)
    {
        connect(&m_server, &QDBusServer::newConnection, this, [this](const QDBusConnection& peer) {
            m_peer = peer;
            m_peer->registerVirtualObject("/org/freedesktop", this, QDBusConnection::SubPath);
        });
        QDBusConnection::connectToPeer(m_server.address(), name);
        if (!QTest::qWaitFor([this] { return m_peer.has_value(); }))
            throw std::runtime_error("the mock took no connection");
    }
    ~PowerMock() override { QDBusConnection::disconnectFromPeer(name); }

    static QDBusConnection bus(QDBusConnection::BusType) { return QDBusConnection(name); }

    /// Logind's lock lasts while the other end of its pipe is open anywhere.
    bool isLocked() const
    {
        pollfd end{m_lock.fileDescriptor(), POLLIN, 0};
        return m_lock.isValid() && poll(&end, 1, 0) == 0;
    }

    bool refusing = false;
    std::set<quint32> cookies;
    QStringList asked;

private:
    static constexpr auto name = "power mock";

    QString introspect(const QString&) const override { return {}; }
    bool handleMessage(const QDBusMessage& message, const QDBusConnection& peer) override
    {
        peer.send(refusing ? message.createErrorReply(QDBusError::AccessDenied, "No") : answer(message));
        return true;
    }

    QDBusMessage answer(const QDBusMessage& message)
    {
        const auto arguments = message.arguments();
        if (message.member() == "UnInhibit") {
            cookies.erase(arguments.at(0).toUInt());
            return message.createReply();
        }
        if (message.interface() == "org.freedesktop.PowerManagement.Inhibit")
            return message.createReply(*cookies.insert(++m_lastCookie).first);
        asked << message.interface() + u' ' + message.signature() + u' ' + arguments.at(0).toString() + u' ' +
                     arguments.at(3).toString();
        std::array<int, 2> ends{};
        if (pipe(ends.data()) != 0)
            return message.createErrorReply(QDBusError::Failed, "No pipe");
        QDBusUnixFileDescriptor given;
        given.giveFileDescriptor(ends[1]);
        m_lock.giveFileDescriptor(ends[0]);
        return message.createReply(QVariant::fromValue(given));
    }

    QDBusServer m_server;
    std::optional<QDBusConnection> m_peer;
    QDBusUnixFileDescriptor m_lock;
    quint32 m_lastCookie = 0;
};

class GuardsTest : public QObject {
    Q_OBJECT

    static void found(const Owner& owner)
    {
        auto plan = millbrookPlan(owner.path("coop.db"));
        plan.map = millbrookMap();
        plan.eateries = {plan.map->eateries.front()};
        QVERIFY(workspaces::foundWorkspace(plan, workspaces::FirstKey::None));
        ui::rememberWorkspace({plan.database, {1}, "Millbrook"});
    }

    static void placeParcel(const Owner& owner)
    {
        const auto door = onSketch({400, 400});
        const auto before = owner.view().orders().size();
        owner.session().client().send(Actor::dispatcher(),
                                      PlaceOrder{.restaurantId = {1},
                                                 .kind = OrderKind::Parcel,
                                                 .customer = {"Anna", "+43 664 1234567"},
                                                 .dropoff = PlaceOrder::Dropoff{door.lat, door.lon}});
        owner.await("the order", [&] { return owner.view().orders().size() > before; });
    }

private slots:
    void withNoLiveOrderTheWindowJustCloses()
    {
        Owner owner;
        found(owner);
        owner.launch();
        QVERIFY(owner.session().window().close());
    }

    void closingWithLiveOrdersAsksFirst()
    {
        Owner owner;
        found(owner);
        owner.launch();
        placeParcel(owner);
        placeParcel(owner);
        auto& window = owner.session().window();
        QVERIFY(!window.close());
        owner.awaitText("Close with 2 live order");
        owner.press("closeWarning", Qt::Key_Return);
        QVERIFY(!owner.sees("closeWarning"));
        QCoreApplication::processEvents();
        QVERIFY(window.isVisible());

        QVERIFY(!window.close());
        owner.click("confirm");
        QTRY_VERIFY(!window.isVisible());
    }

    void soDoesLeavingForTheWelcomePage()
    {
        Owner owner;
        found(owner);
        owner.launch();
        placeParcel(owner);
        owner.trigger("leaveWorkspace");
        owner.awaitText("Close with 1 live order");
        owner.click("confirm");
        owner.click("recentWorkspace");
        QCOMPARE(owner.view().orders().size(), 1);
    }

    void theComputerStaysAwakeWhileOrdersAreLive()
    {
        const QTemporaryDir folder;
        PowerMock power(folder.filePath("bus"));
        Owner owner;
        found(owner);
        owner.launch(PowerMock::bus);
        QVERIFY(!power.isLocked());
        placeParcel(owner);
        placeParcel(owner);
        QTRY_VERIFY(power.isLocked() && power.cookies.size() == 1);
        QCOMPARE(power.asked, QStringList{"org.freedesktop.login1.Manager ssss sleep block"});

        owner.quit();
        QTRY_VERIFY(!power.isLocked());
        owner.launch(PowerMock::bus);
        QTRY_VERIFY(power.isLocked() && power.cookies.contains(2));
        for (const auto& order : owner.view().orders()) {
            owner.session().client().send(
                Actor::dispatcher(), MoveOrder{order.id, order.status, Status::Cancelled, EndReason::Other});
        }
        QTRY_VERIFY(!power.isLocked() && !power.cookies.contains(2));
        QVERIFY(!owner.sees("maySleep"));
    }

    void aComputerThatWillNotPromiseIsSaidToBeSo()
    {
        const QTemporaryDir folder;
        PowerMock power(folder.filePath("bus"));
        power.refusing = true;
        const auto noBus = [](QDBusConnection::BusType) { return QDBusConnection("never connected"); };
        for (const auto& buses : std::array<ui::BusSource, 2>{PowerMock::bus, noBus}) {
            Owner owner;
            found(owner);
            owner.launch(buses);
            QVERIFY(!owner.sees("maySleep"));
            placeParcel(owner);
            owner.awaitText("cannot keep this computer awake");
        }
    }
};

TIFFIN_TEST(GuardsTest)

} // namespace tiffin::test

#include "guards_test.moc"
