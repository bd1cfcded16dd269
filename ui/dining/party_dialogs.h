#pragma once

#include "ui/dining/room.h"
#include "ui/forms/form_dialog.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// The questions that a waiter is asked about a table. Each opens at once, and sends its own command.
class PartyDialogs {
    Q_DECLARE_TR_FUNCTIONS(PartyDialogs)

public:
    PartyDialogs(Client& client, RestaurantId restaurant, QWidget* parent)
        : m_client(client), m_staff(Actor::restaurant(restaurant)), m_parent(parent)
    {
    }

    /// `expected` is null for a party that has not booked.
    void seat(const DiningTable& table, const ExpectedParty* expected) const;
    void edit(const Party& party) const;
    void cancelItem(const VisitItem& item) const;
    void join(const Party& hosts, const Party& newcomers, TableId table) const;
    void endVisit(const Party& party) const;
    void cancelBooking(const ExpectedParty& expected) const;

private:
    /// `command` makes what is sent once the dialog is confirmed.
    template <class Command>
    void sendFrom(FormDialog* dialog, const Command& command) const
    {
        QObject::connect(dialog, &FormDialog::submitted, dialog,
                         [dialog, client = &m_client, staff = m_staff, command] {
                             dialog->send(*client, staff, command());
                         });
        dialog->open();
    }

    Client& m_client;
    Actor m_staff;
    QWidget* m_parent;
};

} // namespace tiffin::ui
