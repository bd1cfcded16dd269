#pragma once

#include "protocol/cities.h"
#include "ui/widgets/chip.h"

#include <QObject>

namespace tiffin::ui {

/// The workspace's cities as the console last heard of them. It keeps asking.
class CityList : public QObject {
    Q_OBJECT

public:
    using Answer = std::function<void(Result<std::vector<CityEntry>>)>;
    /// Sends `ListCities`. It must call `done` once, and not after `context` is gone.
    using Source = std::function<void(const QObject* context, Answer done)>;

    CityList(Source source, CityId shown, QObject* parent);

    const std::vector<CityEntry>& entries() const { return m_entries; }
    CityId shown() const { return m_shown; }
    /// Why the entries are out of date. Empty while they are not.
    const QString& fault() const { return m_fault; }
    int count(CityState state) const;

    void refresh();
    /// Asks for another city to be shown. False if it does not run.
    bool choose(CityId city);

    static Chip chipOf(CityState state);

signals:
    void changed();
    void chosen(tiffin::CityId city);

private:
    Source m_source;
    CityId m_shown;
    std::vector<CityEntry> m_entries;
    QString m_fault;
    bool m_asking = false;
};

} // namespace tiffin::ui
