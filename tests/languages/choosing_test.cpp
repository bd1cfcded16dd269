#include "app/desktop/launcher.h"
#include "app/desktop/workspace_session.h"
#include "tests/languages/speaking.h"
#include "tests/support/program.h"
#include "tests/support/suite.h"
#include "ui/setup/welcome_page.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/console_settings.h"
#include "workspaces/founding.h"

#include <QAction>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTemporaryDir>

namespace tiffin::test {

class ChoosingTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 60'000;

    static void choose(const QWidget& window, const QString& code)
    {
        window.findChild<QAction*>("language." + code)->trigger();
    }

    static QString firstChoiceOf(app::Launcher& launcher)
    {
        return launcher.welcomeWindow().findChild<QAbstractButton*>("newWorkspace")->accessibleName();
    }

    QTemporaryDir m_folder;

private slots:
    void initTestCase() { ui::setUpLook(); }

    void cleanup()
    {
        ui::consoleSettings().clear();
        ui::applyLanguage(QLocale::c());
    }

    void theWelcomePageChangesAtOnceAndTheChoiceIsRemembered()
    {
        app::Launcher launcher({});
        launcher.welcome();
        const auto english = firstChoiceOf(launcher);
        choose(launcher.welcomeWindow(), "es");
        QTRY_VERIFY_WITH_TIMEOUT(firstChoiceOf(launcher) != english, patience);
        QVERIFY(launcher.welcomeWindow().findChild<QPushButton*>("language")->text().contains("modelo"));
        QVERIFY(launcher.welcomeWindow().findChild<QAbstractButton*>("connect"));
        QCOMPARE(ui::chosenLocale().language(), QLocale::Spanish);
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().at(0)->text(), "Cancelar");

        choose(launcher.welcomeWindow(), "en");
        QTRY_COMPARE_WITH_TIMEOUT(firstChoiceOf(launcher), english, patience);
    }

    void theConsoleReopensOnTheSameWorkspaceAndView()
    {
        const auto database = m_folder.filePath("cairo.db");
        const City city{{}, "Cairo", "Africa/Cairo", *Currency::fromCode(u"EGP"), "EG"};
        QVERIFY(workspaces::foundWorkspace({database, city}, workspaces::FirstKey::None));
        app::Launcher launcher({});
        launcher.open(database);
        QTRY_VERIFY_WITH_TIMEOUT(launcher.session(), patience);
        auto& session = dynamic_cast<app::WorkspaceSession&>(*launcher.session());
        const auto* workspace = &session.workspace();
        session.window().showView(ui::View::Fleet);
        const QPointer old(&session.window());

        choose(*old, "ar");
        QTRY_VERIFY_WITH_TIMEOUT(!old, patience);
        QCOMPARE(&session.workspace(), workspace);
        QVERIFY(session.window().isVisible() && session.window().isRightToLeft());
        QVERIFY(session.window().shownView() == ui::View::Fleet);
        QVERIFY(session.window().findChild<QAction*>("language.ar")->isChecked());
        QVERIFY(session.window().findChild<QAction*>("quit")->text().isRightToLeft());
        QVERIFY(!launcher.welcomeWindow().isVisible());
    }

    void everyCommandTakesALanguageBeforeOrAfterItsName()
    {
        const auto tiffin = [this](const QString& words) { return runTiffin(m_folder.path(), words); };
        const auto spanish = tiffin("check --help --language es").out;
        QVERIFY(spanish.contains("Ejemplo") && spanish.contains("--language"));
        QCOMPARE(tiffin("--language=es_MX check --help").out, spanish);
        const auto arabic = tiffin("check --language ar --nonsense").err;
        QVERIFY(arabic.isRightToLeft() && arabic == withoutDirectionMarks(arabic));

        for (const auto* wrong :
             {"check --language tlh", "check --language", "demo --language es_Atlantis"}) {
            const auto run = tiffin(wrong);
            QCOMPARE(run.exitCode, 2);
            QVERIFY2(run.err.contains("one of en, ar, es"), qPrintable(run.err));
        }
    }
};

TIFFIN_TEST(ChoosingTest)

} // namespace tiffin::test

#include "choosing_test.moc"
#include "core/local_text.h"
