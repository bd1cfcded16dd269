#pragma once

#include <QByteArray>

#include <functional>
#include <map>

namespace tiffin::net {

/// Figures in Prometheus's text format. A name may end in labels, as `tiffin_orders_live{city="1"}` does.
class Metrics {
public:
    /// The number to count up. It lasts as long as the metrics do.
    std::int64_t& counter(const QByteArray& name, const QByteArray& help);
    /// A counter that is kept elsewhere.
    void counter(const QByteArray& name, const QByteArray& help, std::function<double()> read);
    void gauge(const QByteArray& name, const QByteArray& help, std::function<double()> read);
    /// Returns the function that takes each span, in seconds. The name has no labels.
    std::function<void(double)> histogram(const QByteArray& name, const QByteArray& help);

    QByteArray text() const;

private:
    struct Family {
        QByteArray name;
        QByteArray heading;
        std::vector<std::pair<QByteArray, std::function<double()>>> samples;
    };

    Family& family(const QByteArray& name, const QByteArray& help, const char* type);

    std::vector<Family> m_families;
    std::map<QByteArray, std::int64_t> m_named;
};

} // namespace tiffin::net
