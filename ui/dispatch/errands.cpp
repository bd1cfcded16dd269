#include "ui/dispatch/errands.h"

#include "protocol/interventions.h"
#include "ui/dispatch/courier_dialogs.h"
#include "ui/dispatch/desk.h"
#include "ui/widgets/toast.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QMenu>

namespace tiffin::ui {

namespace {

/// The selected courier's open offer, or the one that holds the selected order.
const Offer* offerInFocus(const Desk& desk)
{
    const auto& orders = desk.selection().orders();
    for (const auto& offer : desk.view().offers()) {
        if (offer.courierId == desk.selection().courier() ||
            (orders.size() == 1 && std::ranges::count(offer.orderIds, orders.front()) > 0))
            return &offer;
    }
    return nullptr;
}

} // namespace

Errands::Errands(Desk& desk, Toast* toast) : QObject(toast), m_desk(desk), m_toast(toast) {}

template <Message M>
void Errands::send(M command, const QString& success)
{
    m_desk.ask(std::move(command), this, [this, success](const Result<Done>& reply) {
        reply ? m_toast->tell(success) : m_toast->refuse(reply.error());
        emit m_desk.acted();
    });
}

bool Errands::applies(Errand errand, const Desk& desk)
{
    const auto* courier = desk.view().couriers().find(desk.selection().courier());
    const auto* restaurant = desk.view().restaurants().find(desk.selection().restaurant());
    // A simulated courier keeps their own shift and answers their own offers.
    const bool real = desk.controls() == nullptr;
    switch (errand) {
    case Errand::ReadOut:
        return courier && desk.briefingOf(courier->id);
    case Errand::SetPlace:
        return courier && courier->byVoice;
    case Errand::SignOn:
        return real && courier && !(courier->onShift && courier->byVoice);
    case Errand::FinishSideTrip:
        return real && courier && sideTripOf(courier->id, desk.view());
    case Errand::AcceptOffer:
    case Errand::DeclineOffer:
        return real && offerInFocus(desk);
    case Errand::Pause:
    case Errand::Resume:
        return restaurant && restaurant->isPaused(desk.now()) == (errand == Errand::Resume);
    }
    return false;
}

void Errands::run(Errand errand)
{
    if (!applies(errand, m_desk))
        return;
    const auto& view = m_desk.view();
    const auto courier = m_desk.selection().courier();
    const auto restaurant = m_desk.selection().restaurant();
    switch (errand) {
    case Errand::ReadOut:
        return send(MarkReadOut{*courier, m_desk.briefingOf(*courier)->routeVersion,
                                m_desk.briefingOf(*courier)->messages},
                    tr("%1 has been told.").arg(Wording::courier(*courier, view)));
    case Errand::SetPlace:
        return (new CourierPlaceDialog(m_desk, *courier, m_toast->parentWidget()))->open();
    case Errand::SignOn:
        return signOn(courier);
    case Errand::FinishSideTrip: {
        const auto& trip = *sideTripOf(*courier, view);
        return send(FinishSideTrip{trip.id},
                    (trip.toRestaurant ? tr("%1 has taken the food back.") : tr("%1 has the load."))
                        .arg(Wording::courier(*courier, view)));
    }
    case Errand::AcceptOffer:
    case Errand::DeclineOffer: {
        const auto& offer = *offerInFocus(m_desk);
        const bool accept = errand == Errand::AcceptOffer;
        return send(AnswerOffer{offer.id, accept},
                    (accept ? tr("Accepted the offer for %1.") : tr("Declined the offer for %1."))
                        .arg(Wording::courier(offer.courierId, view)));
    }
    case Errand::Pause:
        return askPause(*restaurant);
    case Errand::Resume:
        return send(PauseRestaurant{*restaurant},
                    tr("%1 is no longer paused.").arg(Wording::restaurant(*restaurant, view)));
    }
}

void Errands::signOn(std::optional<CourierId> courier)
{
    const auto& couriers = m_desk.view().couriers();
    if (couriers.empty())
        return m_toast->tell(tr("There are no couriers yet. Add or import them under Manage."), Tone::Info);
    if (!courier && std::ranges::all_of(couriers, &Courier::onShift))
        return m_toast->tell(tr("Everybody is on shift already."), Tone::Info);
    (new SignOnDialog(m_desk, courier, m_toast->parentWidget()))->open();
}

void Errands::askPause(RestaurantId restaurant)
{
    const auto name = Wording::restaurant(restaurant, m_desk.view());
    auto* dialog = new FormDialog(tr("Pause %1").arg(name), tr("Pause orders"), m_toast->parentWidget());
    auto* spans = dialog->form().addRow(tr("For"), new QComboBox, tr("Orders already placed go on."));
    spans->setObjectName("span");
    for (const auto span : {15min, 30min, 60min, 120min, 240min, 480min})
        spans->addItem(Wording::duration(span), static_cast<int>(span.count()));
    connect(dialog, &FormDialog::submitted, this, [this, dialog, spans, restaurant] {
        dialog->send(m_desk.client(), Actor::dispatcher(),
                     PauseRestaurant{restaurant, m_desk.now() + spans->currentData().toInt() * 1min});
    });
    dialog->open();
}

void Errands::addPlacings(QMenu& menu, GeoPoint place)
{
    const auto* selected = m_desk.view().couriers().find(m_desk.selection().courier());
    for (const auto& courier : m_desk.view().couriers()) {
        if (!courier.byVoice || (selected && selected->byVoice && selected != &courier))
            continue;
        menu.addAction(tr("%1 is here").arg(QString(courier.name).replace('&', "&&")), this,
                       [this, place, id = courier.id, name = courier.name] {
                           send(PlaceCourier{id, place}, tr("Moved %1.").arg(name));
                       });
    }
}

} // namespace tiffin::ui
