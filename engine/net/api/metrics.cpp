#include "net/api/metrics.h"

#include <QLocale>

namespace tiffin::net {

Metrics::Family& Metrics::family(const QByteArray& name, const QByteArray& help, const char* type)
{
    const auto bare = name.split('{').first();
    const auto found = std::ranges::find(m_families, bare, &Family::name);
    if (found != m_families.end())
        return *found;
    return m_families.emplace_back(
        Family{bare, "# HELP " + bare + ' ' + help + "\n# TYPE " + bare + ' ' + type + '\n'});
}

std::int64_t& Metrics::counter(const QByteArray& name, const QByteArray& help)
{
    auto& count = m_named[name];
    auto& samples = family(name, help, "counter").samples;
    if (std::ranges::none_of(samples, [&](const auto& sample) { return sample.first == name; }))
        samples.emplace_back(name, [&count] { return static_cast<double>(count); });
    return count;
}

void Metrics::counter(const QByteArray& name, const QByteArray& help, std::function<double()> read)
{
    family(name, help, "counter").samples.emplace_back(name, std::move(read));
}

void Metrics::gauge(const QByteArray& name, const QByteArray& help, std::function<double()> read)
{
    family(name, help, "gauge").samples.emplace_back(name, std::move(read));
}

std::function<void(double)> Metrics::histogram(const QByteArray& name, const QByteArray& help)
{
    static constexpr std::array bounds{0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 5.0};
    struct Tally {
        std::array<double, bounds.size()> within{};
        double count = 0;
        double sum = 0;
    };
    const auto tally = std::make_shared<Tally>();
    auto& samples = family(name, help, "histogram").samples;
    for (std::size_t index = 0; index < bounds.size(); ++index) {
        samples.emplace_back(name + "_bucket{le=\"" + QByteArray::number(bounds[index]) + "\"}",
                             [tally, index] { return tally->within[index]; });
    }
    samples.emplace_back(name + "_bucket{le=\"+Inf\"}", [tally] { return tally->count; });
    samples.emplace_back(name + "_sum", [tally] { return tally->sum; });
    samples.emplace_back(name + "_count", [tally] { return tally->count; });
    return [tally](double seconds) {
        for (std::size_t index = 0; index < bounds.size(); ++index)
            tally->within[index] += seconds <= bounds[index] ? 1 : 0;
        tally->count += 1;
        tally->sum += seconds;
    };
}

QByteArray Metrics::text() const
{
    QByteArray out;
    for (const auto& each : m_families) {
        out += each.heading;
        for (const auto& [name, read] : each.samples)
            out += name + ' ' + QByteArray::number(read(), 'f', QLocale::FloatingPointShortest) + '\n';
    }
    return out;
}

} // namespace tiffin::net
