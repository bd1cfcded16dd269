#pragma once

#include "ui/dining/room.h"
#include "ui/forms/form_dialog.h"

#include <QTimeZone>

class QComboBox;
class QDateEdit;
class QSpinBox;
class QTimeEdit;

namespace tiffin::ui {

/// Takes a booking, or changes one.
class BookingDialog : public FormDialog {
    Q_OBJECT

public:
    /// `before` is null for a new booking.
    BookingDialog(Client& client, RestaurantId restaurant, const ExpectedParty* before, QWidget* parent);

signals:
    void booked(const tiffin::Booking& booking);

private:
    void addWhen(const Booking& booking);
    /// None for a time that the clocks skip.
    std::optional<Time> start() const;
    void nameTables();
    void book();

    Client& m_client;
    RestaurantId m_restaurant;
    std::optional<BookingId> m_booking;
    QTimeZone m_zone;
    Room m_room;
    QLineEdit* m_name = nullptr;
    QLineEdit* m_phone = nullptr;
    QSpinBox* m_guests = nullptr;
    QDateEdit* m_day = nullptr;
    QTimeEdit* m_time = nullptr;
    QSpinBox* m_minutes = nullptr;
    QComboBox* m_table = nullptr;
    QLineEdit* m_note = nullptr;
};

} // namespace tiffin::ui
