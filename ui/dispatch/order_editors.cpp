#include "ui/dispatch/order_editors.h"

#include "core/local_text.h"
#include "protocol/resending.h"
#include "ui/dispatch/desk.h"
#include "ui/dispatch/effect.h"
#include "ui/ordering/time_field.h"
#include "ui/widgets/label.h"
#include "ui/widgets/wording.h"

#include <QBoxLayout>

namespace tiffin::ui {

DoorEditor::DoorEditor(Desk& desk) : Proposer(desk)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(14, 0, 14, 10);
    column->setSpacing(3);
    setFocusPolicy(Qt::StrongFocus);
}

void DoorEditor::addField(const QString& label, QWidget* field)
{
    if (layout()->isEmpty()) {
        const bool hadKeyboard = hasFocus();
        setFocusProxy(field);
        layout()->addWidget(mutedLabel(label));
        layout()->addWidget(field);
        if (hadKeyboard)
            field->setFocus();
    } else {
        auto* row = new QHBoxLayout;
        auto* name = mutedLabel(label);
        name->setFixedWidth(48);
        row->addWidget(name);
        row->addWidget(field, 1);
        static_cast<QBoxLayout*>(layout())->addLayout(row);
    }
    field->setAccessibleName(label);
}

void DoorEditor::addDoor(const Order& order, const OrderDetails& details)
{
    if (!details.dropoff)
        return;
    m_door = ChosenPlace{*details.dropoff, details.address};
    m_place = new PlaceField(m_desk.client());
    m_place->setPlace(m_door);
    if (const auto* restaurant = m_desk.view().restaurants().find(order.restaurantId))
        m_place->setLandmark(restaurant->location);
    m_place->map()->setFixedHeight(110);
    m_place->lineEdit()->selectAll();
    addField(tr("Address"), m_place);
    connect(m_place, &PlaceField::placeChanged, this, &Proposer::changed);
}

bool DoorEditor::lacksPlace() const
{
    return m_place && !m_place->place();
}

EmptyState DoorEditor::askForPlace()
{
    return {Icon::Pin, tr("The address has no place yet"), tr("Take a suggestion, or drop a pin.")};
}

std::optional<PlaceOrder::Dropoff> DoorEditor::newDoor() const
{
    const auto place = m_place ? m_place->place() : std::nullopt;
    if (!place || place == m_door)
        return std::nullopt;
    return PlaceOrder::Dropoff{place->location.lat, place->location.lon, place->address};
}

OrderEditor::OrderEditor(Desk& desk, OrderId order)
    : DoorEditor(desk), m_order(desk.view().orders().at(order)), m_time(nullptr), m_notes(nullptr)
{
    const auto& view = desk.view();
    const auto* known = view.details().find(order);
    const auto details = known ? *known : OrderDetails();
    addDoor(m_order, details);

    m_time = new TimeField(desk.client());
    m_time->setObjectName("due");
    if (const auto* restaurant = view.restaurants().find(m_order.restaurantId)) {
        const auto ride = m_order.isDelivery() ? view.city().settings.scheduledLead : 0s;
        m_time->setKitchen(restaurant->id, restaurant->prepTime + ride);
    }
    if (m_order.dueAt)
        m_time->setText(desk.hours().writeTime(*m_order.dueAt, desk.now()));
    addField(tr("Wanted"), m_time);
    m_formerNotes = details.notes;
    m_notes = new QLineEdit(details.notes);
    m_notes->setObjectName("notes");
    m_notes->setMaxLength(1000);
    m_notes->setPlaceholderText(tr("For the kitchen and the courier"));
    addField(tr("Notes"), m_notes);

    connect(m_time, &TimeField::dueChanged, this, [this] {
        m_timeTouched = true;
        emit changed();
    });
    connect(m_notes, &QLineEdit::textEdited, this, &Proposer::changed);
}

EditOrder OrderEditor::wanted() const
{
    EditOrder edit{m_order.id, m_order.version, newDoor()};
    if (m_notes->text().trimmed() != m_formerNotes.trimmed())
        edit.notes = m_notes->text();
    if (m_timeTouched && m_time->due() != m_order.dueAt) {
        edit.due = m_time->due();
        edit.asSoonAsPossible = !edit.due;
    }
    return edit;
}

void OrderEditor::propose(Listener answer)
{
    if (lacksPlace())
        return answer(askForPlace());
    if (m_timeTouched && !m_time->isUnderstood())
        return answer(
            EmptyState{Icon::Clock, tr("That is not a time yet"), tr("Type one such as 19:30 or +45.")});
    const auto edit = wanted();
    if (!edit.dropoff && !edit.notes && !edit.due && !edit.asSoonAsPossible)
        return answer(
            EmptyState{Icon::Edit, tr("Nothing is changed yet"), tr("Tab goes to the next field.")});

    PreviewEdit query{.orderId = edit.orderId, .due = edit.due, .asSoonAsPossible = edit.asSoonAsPossible};
    if (edit.dropoff)
        query.dropoff = GeoPoint{edit.dropoff->lat, edit.dropoff->lon};
    m_desk.ask(query, this, [=, this](const Result<OverridePreview>& reply) {
        answer(reply ? Answer(proposalOf(edit, *reply)) : Answer(reply.error()));
    });
}

Proposal OrderEditor::proposalOf(const EditOrder& edit, const OverridePreview& effect) const
{
    const bool retimed = edit.due || edit.asSoonAsPossible;
    const auto target = edit.due.value_or(retimed ? Time::max() : m_order.targetAt);
    Proposal proposal{edit, effectOf(effect, m_desk, std::pair(m_order.id, target)), !effect.warnings.empty(),
                      tr("Changed %1.").arg(Wording::orderNumber(m_order.number))};
    if (m_order.courierId) {
        const auto courier = Wording::courier(*m_order.courierId, m_desk.view());
        proposal.rows.push_back(noteRow(
            (effect.unassign ? tr("It is taken from %1, and goes back to the planner.") : tr("%1 is told."))
                .arg(courier)));
    }
    if (edit.dropoff)
        proposal.rows.push_back(noteRow(tr("The delivery fee stays as it was.")));
    return proposal;
}

ResendEditor::ResendEditor(Desk& desk, OrderId order) : DoorEditor(desk)
{
    desk.ask(GetOrder{order}, this, [this](Result<OrderRecord> reply) {
        if (reply) {
            emit named(Wording::orderNumber(reply->order.number));
            addDoor(reply->order, reply->details);
        }
        m_record = std::move(reply);
        emit changed();
    });
}

void ResendEditor::propose(Listener answer)
{
    if (!m_record)
        return;
    if (!*m_record)
        return answer(m_record->error());
    if (lacksPlace())
        return answer(askForPlace());
    PreviewResend query{(*m_record)->order.id};
    if (const auto door = newDoor())
        query.dropoff = GeoPoint{door->lat, door->lon};
    m_desk.ask(query, this, [this, answer = std::move(answer)](const Result<OverridePreview>& reply) {
        answer(reply ? Answer(proposalOf(*reply)) : Answer(reply.error()));
    });
}

Proposal ResendEditor::proposalOf(const OverridePreview& effect) const
{
    const auto& record = **m_record;
    const auto restaurant = m_desk.nameOf(record.order.restaurantId);
    auto rows = effectOf(effect, m_desk);
    rows.push_back(headingRow(tr("A new order from %1").arg(restaurant)));
    for (const auto& line : record.lines)
        rows.push_back(factRow(tr("%1 × %2").arg(localNumber(line.quantity), line.name), {}));
    rows.push_back(factRow(record.order.payment == Payment::Paid ? tr("Already paid") : tr("Cash to collect"),
                           Wording::money(record.receipt.total)));
    rows.push_back(
        noteRow(tr("It goes to the kitchen at once, at the same prices, and the planner finds it a "
                   "courier.")));
    return {ResendOrder{record.order.id, newDoor()}, std::move(rows), !effect.warnings.empty(),
            tr("Sent %1 again").arg(Wording::orderNumber(record.order.number))};
}

} // namespace tiffin::ui
