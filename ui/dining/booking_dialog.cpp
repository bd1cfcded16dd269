#include "ui/dining/booking_dialog.h"

#include "core/local_text.h"
#include "protocol/local_time.h"
#include "ui/dining/choice_row.h"
#include "ui/dining/dining_words.h"
#include "ui/manage/fields.h"
#include "ui/widgets/date_field.h"
#include "ui/widgets/wording.h"

#include <QComboBox>
#include <QDateTimeEdit>
#include <QLineEdit>
#include <QSpinBox>

namespace tiffin::ui {
namespace {

ExpectedParty usualBooking(Time now)
{
    using Quarters = std::chrono::duration<std::int64_t, std::ratio<900>>;
    const Time start = std::chrono::ceil<Quarters>(now + 1h);
    return {{.startsAt = start, .endsAt = start + BookTable().length}};
}

} // namespace

BookingDialog::BookingDialog(Client& client, RestaurantId restaurant, const ExpectedParty* before,
                             QWidget* parent)
    : FormDialog(before ? tr("Change the booking") : tr("New booking"), before ? tr("Save") : tr("Book"),
                 parent),
      m_client(client),
      m_restaurant(restaurant),
      m_booking(before ? std::optional(before->booking.id) : std::nullopt),
      m_zone(timeZoneOf(client.view().city())),
      m_room(Room::read(client.view(), restaurant))
{
    const auto [booking, details] = before ? *before : usualBooking(client.now());
    m_name = form().addText("bookingName", tr("Name"), details.name);
    m_phone = form().addText("bookingPhone", tr("Phone"), details.phone,
                             tr("Optional. Erased with the name once the booking is over."));
    m_guests = makeNumberField("guests", 1, dining_limits::guests);
    m_guests->setValue(booking.guests);
    m_guests->setAccessibleName(tr("Guests"));
    form().addRow(tr("Guests"), withSteppers(m_guests));
    addWhen(booking);
    m_table = form().addRow(tr("Table"), new QComboBox);
    m_table->setObjectName("bookingTable");
    m_table->addItem(tr("The smallest that is free then"));
    for (const auto& table : m_room.tables) {
        m_table->addItem(table.name);
        if (table.id == booking.tableId)
            m_table->setCurrentIndex(m_table->count() - 1);
    }
    m_note = form().addText("bookingNote", tr("Note"), details.note,
                            tr("It becomes the party's note, which cooks see."));
    nameTables();
    for (auto* number : {m_guests, m_minutes})
        connect(number, &QSpinBox::valueChanged, this, &BookingDialog::nameTables);
    connect(m_day, &QDateEdit::dateChanged, this, &BookingDialog::nameTables);
    connect(m_time, &QTimeEdit::timeChanged, this, &BookingDialog::nameTables);
    connect(this, &FormDialog::submitted, this, &BookingDialog::book);
}

void BookingDialog::addWhen(const Booking& booking)
{
    const auto start = localTime(m_client.view().city(), booking.startsAt);
    m_day = new QDateEdit(start.date());
    m_day->setObjectName("bookingDay");
    m_day->setAccessibleName(tr("Day"));
    setPattern(m_day, datePattern(DateForm::NamedDate));
    m_day->setCalendarPopup(true);
    m_time = new QTimeEdit(start.time());
    m_time->setObjectName("bookingTime");
    m_time->setAccessibleName(tr("Time"));
    setPattern(m_time, clockPattern());
    form().addRow(tr("When"), sideBySide({m_day, m_time}));
    m_minutes = form().addRow(tr("For"), makeNumberField("bookingMinutes", 15, 720, tr("min")));
    m_minutes->setSingleStep(15);
    m_minutes->setValue(static_cast<int>(toMinutes(booking.endsAt - booking.startsAt)));
}

std::optional<Time> BookingDialog::start() const
{
    const QDateTime start(m_day->date(), m_time->time(), m_zone);
    if (!start.isValid() || start.time() != m_time->time())
        return std::nullopt;
    return Time(Millis(start.toMSecsSinceEpoch()));
}

void BookingDialog::nameTables()
{
    const auto from = start().value_or(Time());
    const auto until = from + std::chrono::minutes(m_minutes->value());
    int row = 0;
    for (const auto& table : m_room.tables) {
        const bool booked = std::ranges::any_of(m_room.bookings, [&](const ExpectedParty& other) {
            const auto& booking = other.booking;
            return booking.tableId == table.id && booking.id != m_booking && booking.startsAt < until &&
                   booking.endsAt > from;
        });
        m_table->setItemText(
            ++row,
            Wording::dotted({DiningWords::table(table.name), table.area,
                             tr("%n seat(s)", nullptr, table.seats), booked ? tr("booked then") : QString(),
                             table.seats < m_guests->value() ? tr("too small") : QString()}));
    }
}

void BookingDialog::book()
{
    form().require(m_name, tr("Say whose booking it is."));
    form().check(start().has_value(), m_time->parentWidget(), tr("The clocks skip that time."));
    if (form().hasErrors())
        return;
    const int row = m_table->currentIndex();
    send(m_client, Actor::restaurant(m_restaurant),
         BookTable{.restaurantId = m_restaurant,
                   .bookingId = m_booking,
                   .tableId = row > 0 ? std::optional(m_room.tables[static_cast<std::size_t>(row) - 1].id)
                                      : std::nullopt,
                   .guests = m_guests->value(),
                   .startsAt = *start(),
                   .length = std::chrono::minutes(m_minutes->value()),
                   .name = m_name->text(),
                   .phone = m_phone->text(),
                   .note = m_note->text()},
         [this](const Booking& booking) { emit booked(booking); });
}

} // namespace tiffin::ui
