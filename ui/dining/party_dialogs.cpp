#include "ui/dining/party_dialogs.h"

#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/manage/fields.h"
#include "ui/widgets/label.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

QSpinBox* addCount(FormDialog& dialog, const char* name, const QString& label, int value, int most)
{
    auto* count = makeNumberField(name, 1, most);
    count->setValue(value);
    count->setAccessibleName(label);
    dialog.form().addRow(label, withSteppers(count));
    count->setFocus();
    count->selectAll();
    return count;
}

} // namespace

void PartyDialogs::seat(const DiningTable& table, const ExpectedParty* expected) const
{
    const auto title = expected ? tr("Seat %1 at table %2").arg(DiningWords::nameOf(*expected), table.name)
                                : tr("Seat a party at table %1").arg(table.name);
    auto* dialog = new FormDialog(title, tr("Seat"), m_parent);
    if (expected && !expected->details.note.isEmpty())
        dialog->addParagraph(expected->details.note)->setTone(Tone::Warning);
    auto* guests =
        addCount(*dialog, "guests", tr("Guests"),
                 expected ? expected->booking.guests : std::min(2, table.seats), dining_limits::guests);
    const auto booking = expected ? std::optional(expected->booking.id) : std::nullopt;
    sendFrom(dialog, [id = table.id, guests, booking] { return SeatParty{id, guests->value(), booking}; });
}

void PartyDialogs::edit(const Party& party) const
{
    auto* dialog = new FormDialog(tr("The party at table %1").arg(party.visit.tables), tr("Save"), m_parent);
    auto* guests = addCount(*dialog, "guests", tr("Guests"), party.visit.guests, dining_limits::guests);
    auto* notes = dialog->form().addText("visitNotes", tr("Notes"), party.details.notes,
                                         tr("Such as an allergy. Cooks see it on the table's tickets."));
    notes->setMaxLength(1000);
    sendFrom(dialog, [visit = party.visit, before = party.details.notes, guests, notes] {
        return EditVisit{visit.id, ifChanged(visit.guests, guests->value()),
                         ifChanged(before, notes->text())};
    });
}

void PartyDialogs::cancelItem(const VisitItem& item) const
{
    auto* dialog = new FormDialog(tr("Cancel %1").arg(item.name), tr("Cancel the dish"), m_parent);
    dialog->cancelButton().setText(tr("Keep it"));
    setVariant(&dialog->primaryButton(), Variant::Danger);
    if (item.state != ItemState::Placed)
        dialog->addParagraph(tr("The kitchen has already started it, so it does not return to stock."));
    auto* portions = item.quantity > 1
                         ? addCount(*dialog, "portions", tr("Portions"), item.quantity, item.quantity)
                         : nullptr;
    auto* reasons = dialog->form().addRow(tr("Reason"), new QComboBox);
    reasons->setObjectName("reason");
    for (const auto reason : {ItemReason::GuestRequest, ItemReason::Mistake, ItemReason::OutOfStock,
                              ItemReason::LongWait, ItemReason::Quality, ItemReason::Other})
        reasons->addItem(DiningWords::of(reason), static_cast<int>(reason));
    sendFrom(dialog, [item, portions, reasons] {
        return CancelItem{item.visitId, item.id, static_cast<ItemReason>(reasons->currentData().toInt()),
                          portions ? portions->value() : 1};
    });
}

void PartyDialogs::join(const Party& hosts, const Party& newcomers, TableId table) const
{
    auto* dialog = new ConfirmDialog(
        tr("Join the parties at tables %1 and %2?").arg(hosts.visit.tables, newcomers.visit.tables),
        tr("They become one party of %1 with one bill, which can still be split.")
            .arg(hosts.visit.guests + newcomers.visit.guests),
        tr("Join"), m_parent);
    setVariant(&dialog->primaryButton(), Variant::Primary);
    sendFrom(dialog, [visit = hosts.visit.id, table] { return JoinTable{visit, table}; });
}

void PartyDialogs::endVisit(const Party& party) const
{
    auto* dialog = new ConfirmDialog(tr("Has the party at table %1 left?").arg(party.visit.tables),
                                     tr("It has nothing to pay. The table will need cleaning."),
                                     tr("It has left"), m_parent);
    sendFrom(dialog, [visit = party.visit.id] { return EndVisit{visit}; });
}

void PartyDialogs::cancelBooking(const ExpectedParty& expected) const
{
    auto* dialog = new ConfirmDialog(tr("Cancel the booking of %1?").arg(DiningWords::nameOf(expected)),
                                     tr("Its table is released, and its name, phone and note are erased."),
                                     tr("Cancel the booking"), m_parent);
    dialog->cancelButton().setText(tr("Keep it"));
    sendFrom(dialog, [booking = expected.booking.id] { return CancelBooking{booking}; });
}

} // namespace tiffin::ui
