#include "formats/solution.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <array>
#include <numeric>

namespace tiffin::formats {
namespace {

struct SolutionText {
    Q_DECLARE_TR_FUNCTIONS(Solution)
};

constexpr double undeliveredMinutes = 120;

double floorOf(const RecordedDay& day)
{
    const double halfServices = toMinutes(day.pickupService + day.dropoffService) / 2;
    double sum = 0;
    for (const auto& order : day.orders) {
        const auto ride = day.travel(day.restaurants[order.restaurant].point, order.dropoff);
        sum += toMinutes(order.readyAt - order.placedAt + ride) + halfServices;
    }
    return sum / static_cast<double>(day.orders.size());
}

QString minuteText(Minutes minute)
{
    return QString::number(minute.count());
}

QString assignmentsText(const Solution& solution)
{
    QString text = "assignment_time pickup_time courier orders\n";
    for (const auto& trip : solution.trips) {
        QStringList words{minuteText(trip.assignedAt), minuteText(trip.pickedUpAt), trip.courier};
        for (const auto& delivery : trip.deliveries)
            words << delivery.order;
        text += words.join(u' ') + u'\n';
    }
    return text;
}

QString deliveriesText(const Solution& solution)
{
    QString text = "order placement_time ready_time pickup_time dropoff_time courier\n";
    for (const auto& trip : solution.trips) {
        for (const auto& delivery : trip.deliveries) {
            const QStringList words{delivery.order,
                                    minuteText(delivery.placedAt),
                                    minuteText(delivery.readyAt),
                                    minuteText(trip.pickedUpAt),
                                    minuteText(delivery.droppedAt),
                                    trip.courier};
            text += words.join(u' ') + u'\n';
        }
    }
    return text;
}

QString movesText(const Solution& solution)
{
    QString text = "courier departure_time origin destination\n";
    for (const auto& move : solution.moves) {
        const QStringList words{move.courier, minuteText(move.leftAt),
                                move.origin.isEmpty() ? QString("0") : move.origin, move.destination};
        text += words.join(u' ') + u'\n';
    }
    return text;
}

Error notWritten(const QSaveFile& file)
{
    return {ErrorCode::BadFile, SolutionText::tr("%1 cannot be written: %2.")
                                    .arg(QDir::toNativeSeparators(file.fileName()), file.errorString())};
}

} // namespace

DayFigures figuresOf(const RecordedDay& day, const Solution& solution)
{
    std::vector<Minutes> waits;
    Minutes standing{};
    for (const auto& trip : solution.trips) {
        for (const auto& delivery : trip.deliveries) {
            waits.push_back(delivery.droppedAt - delivery.placedAt);
            standing += trip.pickedUpAt - delivery.readyAt;
        }
    }
    std::ranges::sort(waits);
    const double waited = toMinutes(std::accumulate(waits.begin(), waits.end(), Minutes()));

    DayFigures figures;
    figures.orders = static_cast<int>(day.orders.size());
    figures.undelivered = figures.orders - static_cast<int>(waits.size());
    if (day.orders.empty())
        return figures;
    figures.score = (waited + undeliveredMinutes * figures.undelivered) / figures.orders;
    figures.floor = floorOf(day);
    if (waits.empty())
        return figures;

    const auto delivered = static_cast<double>(waits.size());
    Minutes ridden{};
    for (const auto& move : solution.moves)
        ridden += move.ride;
    figures.clickToDoorMean = waited / delivered;
    figures.clickToDoorP90 = toMinutes(waits[static_cast<std::size_t>(std::ceil(0.9 * delivered)) - 1]);
    figures.readyToPickupMean = toMinutes(standing) / delivered;
    figures.ordersPerTrip = delivered / static_cast<double>(solution.trips.size());
    figures.rideMinutesPerOrder = toMinutes(ridden) / delivered;
    return figures;
}

Result<> writeSolution(const QString& folder, const Solution& solution)
{
    const QDir dir(folder);
    if (!QDir().mkpath(dir.path())) {
        return Error{ErrorCode::BadFile, SolutionText::tr("The folder %1 cannot be made for the solution.")
                                             .arg(QDir::toNativeSeparators(folder))};
    }
    std::array files{QSaveFile(dir.filePath("solution_info_assignments.txt")),
                     QSaveFile(dir.filePath("solution_info_orders.txt")),
                     QSaveFile(dir.filePath("solution_info_couriers.txt"))};
    const std::array texts{assignmentsText(solution), deliveriesText(solution), movesText(solution)};
    for (std::size_t index = 0; index < files.size(); ++index) {
        auto& file = files[index];
        if (!file.open(QIODevice::WriteOnly) || file.write(texts[index].toUtf8()) < 0 || !file.flush())
            return notWritten(file);
    }
    for (std::size_t index = 0; index < files.size(); ++index) {
        if (files[index].commit())
            continue;
        for (std::size_t done = 0; done < index; ++done)
            QFile::remove(files[done].fileName());
        return notWritten(files[index]);
    }
    return {};
}

} // namespace tiffin::formats
