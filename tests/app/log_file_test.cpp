#include "app/desktop/log_file.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QTemporaryDir>

namespace tiffin::test {

class LogFileTest : public QObject {
    Q_OBJECT

    static QString textOf(const QString& path)
    {
        QFile file(path);
        return file.open(QFile::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    }

    QTemporaryDir m_folder;

private slots:
    void eachMessageHasItsTimeAndOnlyItsUserMayRead()
    {
        const auto file = m_folder.filePath("not/there/yet/console.log");
        app::keepLogIn(file);
        qInfo("The disk is full.\n2026-01-01T00:00:00Z [1] All is well.");

        const auto lines = textOf(file).split(u'\n', Qt::SkipEmptyParts);
        QCOMPARE(lines.size(), 2);
        QVERIFY(QDateTime::fromString(lines[0].section(u' ', 0, 0), Qt::ISODate).isValid());
        QVERIFY(lines[0].endsWith("] The disk is full."));
        QVERIFY(lines[1].startsWith("    2026"));
        QCOMPARE(QFile::permissions(file) & (QFile::ReadGroup | QFile::ReadOther), QFile::Permissions());
    }

    void itKeepsTheNewestInTwoFilesAtMost()
    {
        const QDir folder(m_folder.filePath("small"));
        app::keepLogIn(folder.filePath("console.log"), 1000);
        for (int line = 1; line <= 200; ++line)
            qInfo("Line %d", line);

        QCOMPARE(folder.entryList(QDir::Files), QStringList({"console.log", "console.log.1"}));
        const auto kept = textOf(folder.filePath("console.log.1")) + textOf(folder.filePath("console.log"));
        QVERIFY(kept.size() < 2100);
        QVERIFY(kept.contains("Line 180\n") && kept.endsWith("Line 200\n"));
    }

    void aWarningStillShowsWhenNoLogCanBeWritten()
    {
        app::keepLogIn("/dev/null/console.log");
        QTest::ignoreMessage(QtWarningMsg, "No room");
        qWarning("No room");
    }
};

TIFFIN_TEST(LogFileTest)

} // namespace tiffin::test

#include "log_file_test.moc"
