#include "ui/dispatch/choosers.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/dispatch/parts/choice_list.h"
#include "ui/dispatch/phrases.h"
#include "ui/widgets/wording.h"

namespace tiffin::ui {

CourierChooser::CourierChooser(Desk& desk, std::optional<CourierId> courier, QString reaching)
    : Chooser(desk, tr("Couriers, best first")),
      m_reaching(std::move(reaching)),
      m_courier(courier),
      m_unranked(courier)
{
    addField(tr("Find any courier by name"));
    CourierChooser::relist();
}

template <Message M>
void CourierChooser::rank(M query)
{
    m_desk.ask(std::move(query), this, std::bind_front(&CourierChooser::showRanking, this));
}

void CourierChooser::showRanking(const Result<std::vector<CourierChoice>>& reply)
{
    m_ranked = true;
    m_ranking = reply.value_or(std::vector<CourierChoice>());
    m_list->setEmptyState(
        reply ? EmptyState{Icon::Courier, tr("No courier to offer"),
                           tr("Type part of the name of any courier on shift.")}
              : EmptyState{Icon::Alert, tr("Couriers could not be ranked"), reply.error().message});
    const bool hadChoice = m_courier.has_value();
    if (!hadChoice && !m_ranking.empty())
        m_courier = m_ranking.front().courierId;
    relist();
    if (!hadChoice)
        emit changed();
}

std::optional<CourierId> CourierChooser::chosen() const
{
    return m_list->chosen() >= 0 ? m_courier : std::nullopt;
}

bool CourierChooser::adopt(CourierId courier)
{
    if (std::exchange(m_courier, courier) != courier) {
        m_unranked = courier;
        relist();
    }
    return true;
}

void CourierChooser::relist()
{
    const bool hadChoice = m_list->chosen() >= 0;
    SheetRows items;
    int chosen = -1;
    for (const auto id : listed()) {
        chosen = id == m_courier ? static_cast<int>(items.size()) : chosen;
        items.push_back(itemOf(m_desk.view().couriers().at(id)));
    }
    m_list->setChoices(std::move(items), chosen);
    if (chosen >= 0 && !hadChoice && !typed().isEmpty())
        emit changed();
}

std::vector<CourierId> CourierChooser::listed() const
{
    const auto& couriers = m_desk.view().couriers();
    const auto text = typed();
    std::vector<CourierId> ids;
    const auto offer = [&](const Courier* courier) {
        if (courier && courier->name.contains(text, Qt::CaseInsensitive) &&
            std::ranges::find(ids, courier->id) == ids.end())
            ids.push_back(courier->id);
    };
    if (m_unranked && std::ranges::find(m_ranking, *m_unranked, &CourierChoice::courierId) == m_ranking.end())
        offer(couriers.find(m_unranked));
    for (const auto& choice : m_ranking)
        offer(couriers.find(choice.courierId));
    for (auto each = couriers.begin(); !text.isEmpty() && each != couriers.end() && ids.size() < mostChoices;
         ++each)
        offer(each->onShift ? &*each : nullptr);
    return ids;
}

SheetRow CourierChooser::itemOf(const Courier& courier)
{
    auto item = Phrases::itemOf(courier, m_desk);
    const auto choice = std::ranges::find(m_ranking, courier.id, &CourierChoice::courierId);
    if (choice != m_ranking.end()) {
        item.detail =
            Wording::dotted({Phrases::stateOf(courier, m_desk).text, Wording::distance(choice->distance)});
        item.value = m_reaching.arg(m_desk.clock(choice->pickupAt));
        item.remark = choice->joinsTrip ? tr("Joins a trip") : QString();
        item.tone = choice->joinsTrip && item.tone != Tone::Danger ? Tone::Batch : item.tone;
    }
    item.act = [this, id = courier.id] {
        m_courier = id;
        emit changed();
    };
    return item;
}

TripChooser::TripChooser(Desk& desk, PreviewOverride wanted)
    : CourierChooser(desk, wanted.courierId, tr("Pickup %1")), m_wanted(std::move(wanted))
{
    if (m_wanted.kind == OverrideKind::Assign)
        rank(RankCouriers{m_wanted.orderIds});
    else
        rank(RankRegrouping{m_wanted.orderIds, m_wanted.kind == OverrideKind::Split});
}

void TripChooser::propose(Listener answer)
{
    m_wanted.courierId = chosen();
    // With nobody to offer for a batch or a split, the engine says why.
    if (m_wanted.courierId || (hasNobody() && m_wanted.kind != OverrideKind::Assign))
        proposeOverride(m_wanted, std::move(answer));
    else
        answer(nothingChosen());
}

TakerChooser::TakerChooser(Desk& desk, CourierId stranded, std::optional<CourierId> taker)
    : CourierChooser(desk, taker, tr("There %1", "at a time")), m_stranded(stranded)
{
    rank(RankTakers{stranded});
}

void TakerChooser::propose(Listener answer)
{
    if (!chosen() && !hasNobody())
        return answer(nothingChosen());
    m_desk.ask(PreviewHandOver{m_stranded, chosen()}, this,
               [this, answer = std::move(answer)](const Result<HandOverPreview>& reply) {
                   answer(reply ? Answer(proposalOf(*reply)) : Answer(reply.error()));
               });
}

Proposal TakerChooser::proposalOf(const HandOverPreview& preview) const
{
    const auto stranded = Wording::courier(m_stranded, m_desk.view());
    const auto taker = Wording::courier(preview.command.takerId, m_desk.view());
    Proposal proposal{preview.command, effectOf(preview.effect, m_desk), !preview.effect.warnings.empty(),
                      tr("%1 is riding to %2 for the load.").arg(taker, stranded),
                      Route{.id = preview.command.takerId, .stops = preview.command.stops}};
    proposal.rows.push_back(
        noteRow(tr("%1 rides to %2 first, and is there at %3. %2 goes off shift, and what they had not "
                   "picked up goes back to the planner.")
                    .arg(taker, stranded, m_desk.clock(preview.reachedAt))));
    return proposal;
}

} // namespace tiffin::ui
