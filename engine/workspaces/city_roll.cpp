#include "workspaces/city_roll.h"

#include "workspaces/city_thread.h"

namespace tiffin::workspaces {

Error Standing::refusal() const
{
    auto text = CityRoll::tr("%1 cannot be reached just now, because its database does not answer.");
    if (state == CityState::Stopped)
        text = CityRoll::tr("%1 has been stopped by an administrator.");
    else if (state == CityState::Moving)
        text = CityRoll::tr("%1 is being moved to another database.");
    else if (state != CityState::Unreachable)
        text = CityRoll::tr("%1 is starting.");
    return {ErrorCode::Unreachable, text.arg(route.name)};
}

QString Standing::describe() const
{
    return cause ? CityRoll::tr("%1 cannot be reached. %2").arg(route.name, cause->message)
                 : refusal().message;
}

std::unique_ptr<Client> Standing::makeClient() const
{
    auto client = engine->makeClient();
    QObject::connect(client.get(), &QObject::destroyed, [kept = engine] {});
    return client;
}

CityRoll::Reading CityRoll::read() const
{
    const std::scoped_lock lock(m_mutex);
    return m_reading;
}

void CityRoll::write(Reading reading)
{
    {
        const std::scoped_lock lock(m_mutex);
        m_reading = std::move(reading);
    }
    emit changed();
}

} // namespace tiffin::workspaces
