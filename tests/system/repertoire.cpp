#include "tests/system/repertoire.h"

namespace tiffin::test {

Repertoire::Repertoire()
{
    for (const auto addDeeds :
         {addOrderDeeds, addDispatchDeeds, addFleetDeeds, addKitchenDeeds, addDiningDeeds, addOfficeDeeds})
        addDeeds(*this);
}

void Repertoire::skew(Random& random)
{
    constexpr std::array factors{0.2, 1.0, 1.0, 1.0, 3.0};
    m_sums.clear();
    double sum = 0;
    for (const auto& entry : m_entries)
        m_sums.push_back(sum += entry.weight * random.pick(factors));
}

Request Repertoire::draw(Scene& scene) const
{
    for (;;) {
        const auto at = std::ranges::lower_bound(m_sums, scene.random().between(0, m_sums.back()));
        auto request = m_entries[static_cast<std::size_t>(at - m_sums.begin())].make(scene);
        if (!scene.takeLacking())
            return request;
    }
}

std::optional<Request> Repertoire::draw(Scene& scene, const MessageType& type) const
{
    auto request = std::ranges::find(m_entries, &type, &Entry::type)->make(scene);
    return scene.takeLacking() ? std::nullopt : std::optional(std::move(request));
}

bool Repertoire::has(const MessageType& type) const
{
    return std::ranges::count(m_entries, &type, &Entry::type) > 0;
}

const std::map<std::string_view, std::string_view>& leftOut()
{
    constexpr std::string_view engines = "The engine sends it itself, when a life gives it cause.";
    constexpr std::string_view secrets = "It changes only how somebody signs in.";
    constexpr std::string_view outbox = "It belongs to the webhooks, whose sender does not run here.";
    static const std::map<std::string_view, std::string_view> commands{
        {"begin_check", engines},
        {"finish_check", engines},
        {"clear_alert_marks", engines},
        {"store_password", secrets},
        {"sign_in", secrets},
        {"pair", secrets},
        {"replace_password", secrets},
        {"issue_key", secrets},
        {"revoke_key", secrets},
        {"issue_pairing_code", secrets},
        {"add_webhook", outbox},
        {"edit_webhook", outbox},
        {"remove_webhook", outbox},
        {"test_webhook", outbox},
        {"queue_deliveries", outbox},
        {"exchange_deliveries", outbox},
        {"save_sharing", "It names the ports and files of a server, and there is none."},
        {"edit_city", "The lives and their checks count days in one time zone."},
    };
    return commands;
}

} // namespace tiffin::test
