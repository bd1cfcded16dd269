#include "ui/cities/city_list.h"

#include <QTimer>

namespace tiffin::ui {

CityList::CityList(Source source, CityId shown, QObject* parent)
    : QObject(parent), m_source(std::move(source)), m_shown(shown)
{
    auto* beats = new QTimer(this);
    beats->callOnTimeout(this, &CityList::refresh);
    beats->start(2s);
    refresh();
}

int CityList::count(CityState state) const
{
    return static_cast<int>(std::ranges::count(m_entries, state, &CityEntry::state));
}

void CityList::refresh()
{
    if (std::exchange(m_asking, true))
        return;
    m_source(this, [this](Result<std::vector<CityEntry>> entries) {
        m_asking = false;
        m_fault = entries ? QString() : entries.error().message;
        if (entries)
            m_entries = std::move(*entries);
        emit changed();
    });
}

bool CityList::choose(CityId city)
{
    const auto entry = std::ranges::find(m_entries, city, &CityEntry::id);
    if (entry == m_entries.end() || entry->state != CityState::Running)
        return false;
    if (city != m_shown)
        emit chosen(city);
    return true;
}

Chip CityList::chipOf(CityState state)
{
    switch (state) {
    case CityState::Running:
        return {tr("Running"), Icon::CheckCircle, Tone::Good};
    case CityState::Starting:
        return {tr("Starting"), Icon::Hourglass, Tone::Info};
    case CityState::Stopped:
        return {tr("Stopped"), Icon::Pause, Tone::Neutral};
    case CityState::Moving:
        return {tr("Being moved"), Icon::Swap, Tone::Warning};
    case CityState::Unreachable:
        break;
    }
    return {tr("Unreachable"), Icon::SignalOff, Tone::Danger};
}

} // namespace tiffin::ui
