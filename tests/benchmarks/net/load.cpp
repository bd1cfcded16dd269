#include "tests/benchmarks/net/load.h"

#include <deque>

namespace tiffin::test {
namespace {

using namespace std::chrono_literals;

struct Flow {
    const Demand* demand = nullptr;
    std::deque<int> idle;
    std::int64_t sent = 0;
    Outcome outcome;
};

struct Asker {
    Flow* flow = nullptr;
    Stopwatch::time_point due;
    QByteArray reply;
};

bool isWhole(const QByteArray& reply)
{
    const auto headEnd = reply.indexOf("\r\n\r\n");
    const auto field = reply.indexOf("Content-Length: ");
    return headEnd > 0 && field > 0 &&
           reply.size() >= headEnd + 4 + std::strtol(reply.constData() + field + 16, nullptr, 10);
}

class LoadRun {
public:
    LoadRun(quint16 port, bool tls, const std::vector<Demand>& demands)
        : m_crowd(port, tls), m_flows(demands.size())
    {
        for (std::size_t index = 0; index < demands.size(); ++index) {
            auto& flow = m_flows[index];
            flow.demand = &demands[index];
            for (int count = 0; count < flow.demand->connections; ++count) {
                flow.idle.push_back(m_crowd.open());
                m_askers.push_back({&flow});
            }
        }
    }

    std::vector<Outcome> run(std::chrono::seconds length)
    {
        m_start = Stopwatch::now();
        m_end = m_start + length;
        while (Stopwatch::now() < m_end || m_owed > 0) {
            m_crowd.poll(1ms, [this](int connection, QByteArrayView bytes) { take(connection, bytes); });
            for (auto& flow : m_flows)
                sendWhatIsDue(flow);
            if (Stopwatch::now() > m_end + 10 * length)
                throw std::runtime_error("The server has not caught up.");
        }
        std::vector<Outcome> outcomes;
        for (auto& flow : m_flows) {
            flow.outcome.perSecond /= static_cast<double>(length.count());
            std::ranges::sort(flow.outcome.latencies);
            outcomes.push_back(std::move(flow.outcome));
        }
        return outcomes;
    }

private:
    void sendWhatIsDue(Flow& flow)
    {
        const auto now = Stopwatch::now();
        for (const auto rate = flow.demand->perSecond; !flow.idle.empty(); flow.idle.pop_front()) {
            const auto due =
                rate > 0 ? m_start + std::chrono::nanoseconds(std::llround(flow.sent * 1e9 / rate)) : now;
            if (due > now || due >= m_end)
                return;
            m_askers[flow.idle.front()].due = due;
            m_crowd.send(flow.idle.front(), flow.demand->request(flow.sent++));
            ++m_owed;
        }
    }

    void take(int connection, QByteArrayView bytes)
    {
        auto& asker = m_askers[connection];
        if (!isWhole(asker.reply.append(bytes)))
            return;
        const auto now = Stopwatch::now();
        auto& outcome = asker.flow->outcome;
        outcome.latencies.push_back(std::chrono::duration<float, std::milli>(now - asker.due).count());
        if (!asker.reply.startsWith("HTTP/1.1 2"))
            ++outcome.failures;
        else if (now <= m_end)
            ++outcome.perSecond;
        asker.reply.resize(0);
        asker.flow->idle.push_back(connection);
        --m_owed;
    }

    Crowd m_crowd;
    std::vector<Flow> m_flows;
    std::vector<Asker> m_askers;
    Stopwatch::time_point m_start;
    Stopwatch::time_point m_end;
    int m_owed = 0;
};

} // namespace

double Outcome::percentile(double share) const
{
    return latencies.empty() ? 0 : latencies[std::lround(share * static_cast<double>(latencies.size() - 1))];
}

std::vector<Outcome> applyLoad(quint16 port, bool tls, const std::vector<Demand>& demands,
                               std::chrono::seconds length)
{
    return LoadRun(port, tls, demands).run(length);
}

} // namespace tiffin::test
