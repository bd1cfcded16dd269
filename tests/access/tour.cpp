#include "tests/access/tour.h"

#include "tests/access/guide.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace tiffin::test {

namespace {

QStringList dialogClassesInSource()
{
    const QRegularExpression declaration(R"(class (\w+)(?: final)? : public \w*Dialog\b)");
    QStringList classes;
    for (QDirIterator files(TIFFIN_UI_SOURCE, {"*.h", "*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();) {
        QFile file(files.next());
        if (!file.open(QFile::ReadOnly))
            throw std::runtime_error(file.errorString().toStdString());
        for (const auto& match : declaration.globalMatch(QString::fromUtf8(file.readAll())))
            classes << match.captured(1);
    }
    if (classes.isEmpty())
        throw std::runtime_error("There is no source in " TIFFIN_UI_SOURCE);
    return classes;
}

} // namespace

QStringList takeTour(const TourVisitor& visit, QSize windowSize)
{
    Guide guide(visit, windowSize);
    tourTheDemo(guide);
    tourAFirstDay(guide);
    auto missed = dialogClassesInSource();
    missed.removeIf([&](const QString& name) { return guide.classesSeen().contains(name); });
    return guide.mishaps() + missed;
}

} // namespace tiffin::test
