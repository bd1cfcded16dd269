#pragma once

#include "ui/dining/line_list.h"
#include "ui/dining/room.h"
#include "ui/dining/table_drawing.h"

#include <QCoreApplication>

namespace tiffin::ui {

/// What the dining room's screens say of tables, parties, items and bookings.
class DiningWords {
    Q_DECLARE_TR_FUNCTIONS(DiningWords)

public:
    static QString table(const QString& name);
    static QString guests(int count);
    static QString course(int course);
    static QString seat(int seat);
    static QString of(ItemReason reason);
    /// Says so if it has been erased.
    static QString nameOf(const ExpectedParty& expected);
    /// "19:30" today, and with its date on any other day.
    static QString when(Time time, Time now, const City& city);

    static Chip chipOf(TableState state);
    static Chip chipOf(Need need);
    /// Empty unless the table is booked in the next few hours.
    static QString nextBooking(const DiningTable& table, const Room& room, Time now, const City& city);
    static TableFace faceOf(const DiningTable& table, const Room& room, Time now, const City& city);

    /// Under their rounds, the latest first.
    static std::vector<ListLine> linesOf(const Party& party, const City& city);
    /// Under their days. With a table, only its own.
    static std::vector<ListLine> bookingLines(const Room& room, Time now, const City& city,
                                              TableId table = {});

private:
    static Chip chipOf(const VisitItem& item, const Ticket* ticket);
    static Chip stageOf(const Party& party);
    static std::optional<Chip> chipOf(const Booking& booking, Time now);
};

/// A button's or a menu entry's text, in which an ampersand is only that.
QString literally(QString text);

} // namespace tiffin::ui
