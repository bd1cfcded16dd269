#pragma once

#include "formats/recorded_day.h"

#include <QDir>
#include <QFile>
#include <QTemporaryDir>

namespace tiffin::test {

/// A recorded day of two restaurants, three orders and a courier, in a folder of its own.
class DayFolder {
public:
    static constexpr auto orders = "order\tx\ty\tplacement_time\trestaurant\tready_time\n"
                                   "o1\t0\t640\t10\tr1\t20\n"
                                   "o2\t300\t400\t12\tr1\t21\n"
                                   "o3\t1000\t-321\t30\tr2\t45\n";

    DayFolder()
    {
        write("restaurants.txt", "restaurant\tx\ty\nr1\t0\t0\nr2\t1000\t0\n");
        write("orders.txt", orders);
        write("couriers.txt", "courier\tx\ty\ton_time\toff_time\nc1\t-320\t0\t5\t120\n");
        write("instance_parameters.txt",
              "meters_per_minute\tpickup service minutes\tdropoff service minutes\ttarget click-to-door\t"
              "maximum click-to-door\n320\t4\t2\t40\t90\n");
    }

    QString path(const QString& name = {}) const { return QDir::cleanPath(m_folder.filePath(name)); }
    Result<formats::RecordedDay> read() const { return formats::readRecordedDay(m_folder.path()); }

    void write(const QString& name, const QByteArray& bytes) const
    {
        QFile file(path(name));
        if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
            throw std::runtime_error("a test's file cannot be written");
    }

    QByteArray contents(const QString& name) const
    {
        QFile file(path(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

private:
    QTemporaryDir m_folder;
};

} // namespace tiffin::test
