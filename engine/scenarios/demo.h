#pragma once

#include "client/simulation_controls.h"
#include "core/progress.h"
#include "scenarios/simulated_day.h"
#include "service/embedded_client.h"

#include <QThread>

#include <future>
#include <set>

namespace tiffin::scenarios {

struct HistoryOptions {
    /// Where to look for the city's earlier weeks. With none, the demo has no past.
    QStringList shelves;
    /// Where they are put if none has them. That is done in the background, for the next demo.
    QString spareShelf;
    /// With this, they are made before the opening instead.
    Progress awaited;
};

struct DemoOptions {
    DayOptions day;
    double speed = 10;
    /// Time stands still at the opening, as a screenshot needs.
    bool still = false;
    /// How far into the day it opens. None is when the rush is in full swing.
    std::optional<Seconds> opensAfter;
    HistoryOptions history;
};

/// A simulated day that runs against the wall clock on its own thread, for the console to watch and steer.
class Demo final : public SimulationControls {
    Q_OBJECT

public:
    using WorldMaker = std::function<Result<std::unique_ptr<simulation::World>>()>;

    /// Starts making the world and living up to the opening, and returns at once.
    Demo(WorldMaker makeWorld, const DemoOptions& options);
    ~Demo() override;

    /// Any thread may, so that `open` need not.
    void waitForOpening() const { m_opening.wait(); }
    /// Waits for the opening. The rest may be used only once this has succeeded.
    Result<> open();
    Client& client();

    double speed() const override { return m_speed; }
    void setSpeed(double speed) override;
    bool isPaused() const override { return m_paused; }
    void setPaused(bool paused) override;
    bool isHeld() const override { return m_held; }
    void setHeld(bool held) override;
    bool isTakenOver(RestaurantId restaurant) const override { return m_takenOver.contains(restaurant); }
    void setTakenOver(RestaurantId restaurant, bool takenOver) override;
    QStringList notes() const override { return m_notes; }
    std::optional<double> historyProgress() const override { return m_historyProgress; }
    bool hasDrills() const override { return m_hasDrills; }
    void startDrill(Drill drill) override;
    void endDrill(Drill drill) override;

signals:
    /// The store has failed, and time has stopped.
    void failed(const QString& message);

private:
    class Stage;
    struct Opening {
        service::EngineHost* host = nullptr;
        service::Update update;
        std::shared_ptr<const geo::StreetMap> map;
        QStringList notes;
        bool hasDrills = false;
        bool lacksHistory = false;
    };

    void sendRate();
    void makeHistory();
    void noteHistory(std::optional<double> done);

    WorldMaker m_makeWorld;
    QString m_spareShelf;
    std::unique_ptr<QThread> m_historian;
    std::optional<double> m_historyProgress;
    double m_speed;
    bool m_still;
    bool m_paused = false;
    bool m_held = false;
    bool m_hasDrills = false;
    std::set<RestaurantId> m_takenOver;
    QStringList m_notes;
    QThread m_thread;
    /// Lives on `m_thread`, which deletes it.
    Stage* m_stage;
    std::future<Result<Opening>> m_opening;
    std::unique_ptr<service::EmbeddedClient> m_client;
};

} // namespace tiffin::scenarios
