#include "dining/items.h"

#include "dining/visits.h"

#include <QCoreApplication>

namespace tiffin::dining {
namespace {

struct ItemText {
    Q_DECLARE_TR_FUNCTIONS(VisitItems)
};

constexpr int mostLinesOfAVisit = 1000;

Error wasCancelled(const VisitItem& item)
{
    return {ErrorCode::Conflict, ItemText::tr("%1 has been cancelled.").arg(item.name)};
}

Result<> checkSize(store::Transaction& tx, const Visit& visit)
{
    const auto items = itemsOf(tx, visit.id);
    if (std::ssize(items) > mostLinesOfAVisit)
        return Error{ErrorCode::TooLarge, ItemText::tr("A visit can have up to 1,000 lines.")};
    Money sum;
    for (const auto& item : items) {
        sum += item.state == ItemState::Cancelled ? Money() : item.unitPrice * item.quantity;
        if (sum.minor > Money::limit)
            return Error{ErrorCode::Invalid, ItemText::tr("The visit's total would be too large.")};
    }
    return {};
}

/// A course that is under way takes latecomers with it. Any other waits for those before it.
bool mustWait(int course, std::span<const VisitItem> earlier, std::span<const RoundLine> round)
{
    const auto precedes = [&](const RoundLine& line) { return line.course > 0 && line.course < course; };
    const auto isUnderWay = [&](const VisitItem& item) {
        return item.course == course && isOutstanding(item);
    };
    if (const auto held = nextHeldCourse(earlier); held && *held <= course)
        return true;
    if (std::ranges::any_of(round, precedes))
        return true;
    return !isCourseDue(earlier, course) && std::ranges::none_of(earlier, isUnderWay);
}

void addLineNote(store::Transaction& tx, const VisitItem& item, const QString& text)
{
    if (text.isEmpty())
        return;
    auto details = tx.get<VisitDetails>(item.visitId);
    tx.change(details, [&](VisitDetails& noted) { noted.lineNotes.push_back({item.lineNumber, text}); });
}

QString takeLineNote(store::Transaction& tx, const VisitItem& item)
{
    QString text;
    auto details = tx.get<VisitDetails>(item.visitId);
    tx.change(details, [&](VisitDetails& left) {
        const auto note = std::ranges::find(left.lineNotes, item.lineNumber, &LineNote::lineNumber);
        if (note != left.lineNotes.end()) {
            text = note->text;
            left.lineNotes.erase(note);
        }
    });
    return text;
}

} // namespace

int nextLineNumber(store::Transaction& tx, VisitId visit)
{
    return *tx.value<int>(
        "SELECT COALESCE(MAX(line_number), 0) + 1 FROM visit_items WHERE city_id = :city AND visit_id = ?",
        visit);
}

Result<> checkSeat(const Visit& visit, int seat)
{
    if (seat >= 0 && seat <= visit.guests)
        return {};
    return Error{ErrorCode::Invalid,
                 ItemText::tr("Table %1 has no seat %2: its party is of %3.")
                     .arg(visit.tables, QString::number(seat), QString::number(visit.guests))};
}

Result<> checkRound(const Visit& visit, std::span<const RoundLine> lines)
{
    if (lines.empty())
        return Error{ErrorCode::Invalid, ItemText::tr("A round needs at least one dish.")};
    for (const auto& line : lines) {
        if (line.quantity < 1 || line.quantity > dining_limits::portions)
            return Error{ErrorCode::Invalid, ItemText::tr("A line's quantity must be from 1 to 99.")};
        if (line.course < 0 || line.course > dining_limits::courses)
            return Error{ErrorCode::Invalid, ItemText::tr("A course is from 1 to 4, or 0 for at once.")};
        TIFFIN_TRY(checkSeat(visit, line.seat));
    }
    return {};
}

Result<std::vector<VisitItem>> addRound(store::Transaction& tx, Visit& visit, const AddRound& command,
                                        std::span<const OrderLine> copies)
{
    tx.change(visit, [&](Visit& ordering) {
        ++ordering.rounds;
        ++ordering.version;
        if (command.byGuest)
            ordering.billAskedAt.reset();
    });
    const auto earlier = itemsOf(tx, visit.id);
    std::vector<VisitItem> items;
    int lineNumber = nextLineNumber(tx, visit.id);
    for (const auto& copy : copies) {
        const auto& line = command.lines[items.size()];
        items.push_back(tx.add(VisitItem{.restaurantId = visit.restaurantId,
                                         .visitId = visit.id,
                                         .lineNumber = lineNumber++,
                                         .round = visit.rounds,
                                         .seat = line.seat,
                                         .course = line.course,
                                         .dishId = copy.dishId,
                                         .name = copy.name,
                                         .options = copy.options,
                                         .quantity = copy.quantity,
                                         .unitPrice = copy.unitPrice,
                                         .taxRate = copy.taxRate,
                                         .held = mustWait(line.course, earlier, command.lines),
                                         .byGuest = command.byGuest,
                                         .placedAt = tx.now()}));
        addLineNote(tx, items.back(), line.note.trimmed());
    }
    TIFFIN_TRY(checkSize(tx, visit));
    return items;
}

Result<> serve(store::Transaction& tx, VisitItem& item)
{
    if (item.state == ItemState::Cancelled)
        return wasCancelled(item);
    tx.change(item, [&](VisitItem& served) {
        served.state = ItemState::Served;
        served.held = false;
        served.endedAt = served.endedAt.value_or(tx.now());
    });
    return {};
}

Result<> cancel(store::Transaction& tx, VisitItem& item, int portions, ItemReason reason)
{
    if (item.state == ItemState::Cancelled)
        return wasCancelled(item);
    if (item.state == ItemState::Served) {
        return Error{ErrorCode::Conflict,
                     ItemText::tr("%1 has been served, so it cannot be cancelled. A manager can comp it.")
                         .arg(item.name)};
    }
    if (portions < 1 || portions > item.quantity) {
        return Error{ErrorCode::Invalid, ItemText::tr("From 1 to %1 of %2 can be cancelled.")
                                             .arg(QString::number(item.quantity), item.name)};
    }
    auto cancelled = item;
    cancelled.quantity = portions;
    cancelled.state = ItemState::Cancelled;
    cancelled.held = false;
    cancelled.reason = reason;
    cancelled.endedAt = tx.now();
    if (portions == item.quantity) {
        tx.change(item, [&](VisitItem& whole) { whole = cancelled; });
        return {};
    }
    cancelled.lineNumber = nextLineNumber(tx, item.visitId);
    tx.add(cancelled);
    tx.change(item, [&](VisitItem& rest) { rest.quantity -= portions; });
    return {};
}

void transfer(store::Transaction& tx, VisitItem& item, const Visit& to, int round, int seat)
{
    const auto note = takeLineNote(tx, item);
    const int lineNumber = nextLineNumber(tx, to.id);
    tx.change(item, [&](VisitItem& moved) {
        moved.visitId = to.id;
        moved.lineNumber = lineNumber;
        moved.round = round;
        moved.seat = seat;
    });
    addLineNote(tx, item, note);
}

} // namespace tiffin::dining
