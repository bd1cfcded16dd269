#include "net/api/position_desk.h"

#include "net/api/routes.h"
#include "net/live/wire.h"
#include "protocol/directory.h"
#include "protocol/json.h"
#include "protocol/shape.h"

namespace tiffin::net {
namespace {

constexpr qsizetype largestReport = 64 * 1024;
constexpr http::Allowance unknownDevices{1, 100};

bool touchesCouriers(const Event& event)
{
    return std::ranges::any_of(
        event.changes, [](const Change& change) { return std::holds_alternative<Courier>(change.row); });
}

} // namespace

PositionDesk::PositionDesk(Site& site)
    : QObject(&site),
      m_site(site),
      m_guesses(unknownDevices),
      m_received(site.metrics().counter("tiffin_positions_total", "Fixes passed to the engines.")),
      m_strangers(site.metrics().counter("tiffin_positions_refused_total", "Reports from unknown devices."))
{
    m_batching.setSingleShot(true);
    m_batching.setInterval(20ms);
    connect(&m_batching, &QTimer::timeout, this, &PositionDesk::flush);
    connect(&site, &Site::submitting, this, &PositionDesk::flush);
    site.forEachCity([this](Client& served) {
        auto* city = &served;
        auto& fleet = m_fleets[city];
        fleet.city = city;
        connect(city, &Client::eventApplied, this, [this, &fleet](const Event& event) {
            // Shifts begin and end all day, and change no tracker.
            if (touchesCouriers(event) && event.kind != StartShift::info.name &&
                event.kind != EndShift::info.name)
                readTrackers(fleet);
        });
        connect(city, &Client::viewReset, this, [this, &fleet] { readTrackers(fleet); });
        readTrackers(fleet);
    });
}

void PositionDesk::readTrackers(Fleet& fleet)
{
    fleet.stale = fleet.reading;
    if (std::exchange(fleet.reading, true))
        return;
    fleet.city->send(Actor::system(), ListTrackers{}, this,
                     [this, &fleet](const Result<std::vector<Tracker>>& trackers) {
                         fleet.reading = false;
                         fleet.failed = !trackers;
                         if (trackers) {
                             fleet.byHash.clear();
                             for (const auto& tracker : *trackers)
                                 fleet.byHash.insert(tracker.hash, tracker.courierId);
                             m_devices.removeIf([&](auto device) {
                                 return device->fleet == &fleet &&
                                        fleet.byHash.value(trackerHash(QString::fromUtf8(device.key()))) !=
                                            device->courier;
                             });
                         }
                         if (fleet.stale)
                             readTrackers(fleet);
                         else if (fleet.failed)
                             QTimer::singleShot(1s, this, [this, &fleet] { readTrackers(fleet); });
                         for (const auto& [call, report] : std::exchange(m_waiting, {}))
                             receiveFromDevice(call, report);
                     });
}

PositionDesk::Device* PositionDesk::knownAmong(const QByteArrayList& ids)
{
    for (const auto& id : ids) {
        if (const auto known = m_devices.find(id); known != m_devices.end())
            return &*known;
    }
    return nullptr;
}

PositionDesk::Device* PositionDesk::lookUp(const QByteArrayList& ids)
{
    for (const auto& id : ids) {
        const auto hash = trackerHash(QString::fromUtf8(id));
        for (auto& [city, fleet] : m_fleets) {
            if (const auto courier = fleet.byHash.value(hash))
                return &*m_devices.insert(id, {&fleet, courier});
        }
    }
    return nullptr;
}

void PositionDesk::receive(const Call& call)
{
    const auto report = readTrackerReport(call.request(), m_site.now());
    const auto key = access::bearerKey(call.request().header("authorization"));
    if (report.fault && report.deviceIds.isEmpty())
        call.refuse(*report.fault);
    else if (!key.isEmpty() && report.deviceIds.isEmpty())
        receiveWithKey(call, key, report.fix);
    else
        receiveFromDevice(call, report);
}

Result<> PositionDesk::receiveBatch(const Call& call)
{
    if (call.caller().kind != AccountKind::Administrator)
        return Error{ErrorCode::Forbidden,
                     Site::tr("Reporting for many couriers needs an administrator's key.")};
    const auto body = call.json();
    TIFFIN_TRY(body);
    const auto batch = json::decode<wire::FixBatch>(QJsonValue(*body), {});
    TIFFIN_TRY(batch);
    m_received += std::ssize(batch->fixes);
    call.city().report(batch->fixes);
    call.replyJson("{}");
    return {};
}

void PositionDesk::receiveFromDevice(const Call& call, const TrackerReport& report)
{
    if (std::ranges::any_of(m_fleets | std::views::values, &Fleet::reading)) {
        m_waiting.emplace_back(call, report);
        return;
    }
    if (auto* device = knownAmong(report.deviceIds); device && device->address == call.address())
        return accept(call, *device->fleet, device->courier, report.fix);

    // An address that has guessed too much learns nothing more, though the phones that it had go on.
    const auto source = access::sourceOf(call.address());
    const auto wait = m_guesses.wait(source, m_site.now());
    if (auto* device = wait == 0s ? lookUp(report.deviceIds) : nullptr) {
        device->address = call.address();
        return accept(call, *device->fleet, device->courier, report.fix);
    }
    ++m_strangers;
    if (wait > 0s)
        return call.refuseFor(wait);
    if (std::ranges::any_of(m_fleets | std::views::values, &Fleet::failed))
        return call.refuse({ErrorCode::StoreFailed, Site::tr("The trackers cannot be read just now.")});
    if (!report.deviceIds.isEmpty())
        m_guesses.take(source, m_site.now());
    auto response = problem({ErrorCode::Unauthenticated, Site::tr("No courier has this device id.")});
    response.headers = {{"WWW-Authenticate", "Basic realm=\"Tiffin\""}};
    call.reply(std::move(response));
}

void PositionDesk::receiveWithKey(const Call& call, const QByteArray& key, const std::optional<Fix>& fix)
{
    m_site.keyring().resolve(key, call.address(), [this, call, fix](const Result<access::Grant>& grant) {
        if (!grant && grant.error().code == ErrorCode::RateLimited)
            call.refuseFor(access::Keyring::pause);
        else if (!grant)
            call.refuse(grant.error());
        else if (!grant->caller.courierId)
            call.refuse({ErrorCode::Unauthenticated,
                         Site::tr("A position needs a device id or a courier's own key.")});
        else
            accept(call, m_fleets.at(grant->city), *grant->caller.courierId, fix);
    });
}

void PositionDesk::accept(const Call& call, Fleet& fleet, CourierId courier, std::optional<Fix> fix)
{
    if (const auto outage = m_site.outageOf(*fleet.city))
        return call.refuse(*outage);
    if (fix) {
        ++m_received;
        fix->courierId = courier;
        fleet.batch.push_back(*fix);
        // A lone fix goes at once, and those that follow it closely wait for each other.
        if (!m_batching.isActive())
            flush();
    }
    // OwnTracks needs this body, and the others take any.
    call.replyJson(QByteArrayLiteral("[]"));
}

void PositionDesk::flush()
{
    for (auto& [city, fleet] : m_fleets) {
        if (fleet.batch.empty())
            continue;
        fleet.city->report(fleet.batch);
        fleet.batch.clear();
        m_batching.start();
    }
}

void addPositionRoutes(Site& site)
{
    auto* desk = new PositionDesk(site);
    site.add({.method = "POST",
              .pattern = "/v1/positions/batch",
              .operation = {.id = "report_positions",
                            .summary = Site::tr("Report many couriers' positions, as an administrator"),
                            .body = &shapeOf<wire::FixBatch>(),
                            .reply = &shapeOf<Done>()},
              .handler = refusing([desk](const Call& call) { return desk->receiveBatch(call); })});
    std::vector<Parameter> parameters{{"id"}, {"timestamp"}};
    for (const auto* name : {"lat", "lon", "speed", "bearing", "accuracy", "batt"})
        parameters.push_back({name, &shapeOf<double>()});
    const std::array operations{
        Operation{"report_position_in_query", Site::tr("Report a position as OsmAnd does"), parameters},
        Operation{"report_position",
                  Site::tr("Report a position as OsmAnd, Traccar Client or OwnTracks does"), parameters}};
    for (const auto& operation : operations) {
        site.add({.method = &operation == &operations.front() ? "GET" : "POST",
                  .pattern = "/v1/positions",
                  .access = Endpoint::Access::Public,
                  .bodyLimit = largestReport,
                  .metered = false,
                  .operation = operation,
                  .handler = [desk](const Call& call) { desk->receive(call); }});
    }
}

} // namespace tiffin::net
