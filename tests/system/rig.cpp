#include "tests/system/rig.h"

#include "geo/plane_travel.h"
#include "service/engine.h"
#include "store/migrations.h"
#include "tests/system/broken.h"
#include "workflows/workflows.h"

namespace tiffin::test {
namespace {

struct Homeland {
    const char* city;
    const char* timeZone;
    const char16_t* currency;
    const char* country;
    GeoPoint centre;
    /// A life starts shortly before this day, on which the clocks change or a month ends.
    std::chrono::year_month_day eventfulDay;
};

constexpr std::array homelands{
    Homeland{"Pune", "Asia/Kolkata", u"INR", "IN", {18.52, 73.85}, 2026y / 12 / 31},
    Homeland{"Helsinki", "Europe/Helsinki", u"EUR", "FI", {60.17, 24.94}, 2026y / 3 / 29},
    Homeland{"Helsinki", "Europe/Helsinki", u"EUR", "FI", {60.17, 24.94}, 2026y / 10 / 25},
    Homeland{"Chicago", "America/Chicago", u"USD", "US", {41.88, -87.63}, 2026y / 11 / 1},
    Homeland{"Santiago", "America/Santiago", u"CLP", "CL", {-33.45, -70.67}, 2026y / 9 / 6},
    Homeland{"Santiago", "America/Santiago", u"CLP", "CL", {-33.45, -70.67}, 2026y / 4 / 5},
    Homeland{"Kuwait", "Asia/Kuwait", u"KWD", "KW", {29.37, 47.98}, 2028y / 2 / 29},
};

template <class T>
T granted(Result<T> result)
{
    if (!result)
        throw Broken(promise::answers, result.error().message);
    return std::move(*result);
}

} // namespace

Rig::Rig(Random random) : m_seed(random.next())
{
    const auto& home = random.pick(homelands);
    m_projection = geo::Projection(home.centre);
    const Time eve = std::chrono::sys_days(home.eventfulDay) - 36h;
    m_clock.advance(eve.time_since_epoch() + Seconds(random.below(std::size_t{44} * 3600)));
    const City city{{}, home.city, home.timeZone, *Currency::fromCode(home.currency), home.country};
    const auto connection = granted(store::open(m_database.location(), store::IfMissing::Create));
    m_city = granted(workflows::foundCity(*connection, city, now())).id;
    start();
}

Rig::~Rig() = default;

void Rig::stop()
{
    m_engine.reset();
}

void Rig::start()
{
    auto connection = granted(store::open(m_database.location(), store::IfMissing::Refuse));
    // No power is cut here, and waiting for the disk would take most of the time.
    connection->script(TestDatabase::isPostgres() ? "SET synchronous_commit = off"
                                                  : "PRAGMA synchronous = OFF");
    m_engine =
        granted(service::Engine::start(m_store.wrap(std::move(connection)), m_city, m_clock,
                                       std::make_unique<geo::PlaneTravel>(m_projection),
                                       {.name = "engine" + QString::number(++m_starts), .seed = m_seed}));
    auto* engine = m_engine.get();
    QObject::connect(engine, &service::Engine::eventApplied, engine,
                     [this](const Event& event) { m_events.push_back(event); });
    QObject::connect(engine, &service::Engine::ticked, engine, [this] { m_ticked = true; });
    QObject::connect(engine, &service::Engine::storeFailed, engine, [this](const Error& error) {
        if (!m_failure && !m_store.hasStruck())
            m_failure = error;
    });
}

const LiveView& Rig::view() const
{
    return m_engine->view();
}

const Feed& Rig::feed() const
{
    return m_engine->feed();
}

std::vector<const MessageType*> Rig::messageTypes() const
{
    return m_engine->messageTypes();
}

std::vector<AnyReply> Rig::send(std::span<const Request> requests)
{
    std::vector<AnyReply> replies;
    for (const auto& request : requests)
        m_engine->submit(request, [&](AnyReply reply) { replies.push_back(std::move(reply)); });
    m_engine->drain();
    require(replies.size() == requests.size(), promise::answers, "%1 requests got %2 replies",
            std::ssize(requests), std::ssize(replies));
    return replies;
}

AnyReply Rig::ask(const Request& query)
{
    auto reply = std::move(send({&query, 1}).front());
    if (const auto failure = takeFailure()) {
        throw Broken(promise::answers, QByteArrayView(query.type->info.name).toByteArray() + ' ' +
                                           query.type->body.encode(query.body) + ": " + failure->message);
    }
    return reply;
}

void Rig::read(const std::function<void(store::Transaction&)>& work)
{
    if (const auto done = m_engine->read(work); !done)
        throw Broken(promise::answers, done.error().message);
}

bool Rig::advance(std::span<const Fix> fixes)
{
    m_ticked = false;
    m_engine->report(fixes);
    m_engine->advance();
    return m_ticked;
}

} // namespace tiffin::test
