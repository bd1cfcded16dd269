#include "scenarios/what_if.h"
#include "tests/support/pictures.h"
#include "tests/support/suite.h"
#include "tests/what_if/worked_day.h"
#include "ui/forms/form_dialog.h"
#include "ui/forms/record_table.h"
#include "ui/what_if/what_if_page.h"

#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSemaphore>
#include <QSpinBox>
#include <QThread>

namespace tiffin::test {
namespace {

/// A town that delivered two orders yesterday, and the page on it.
struct WhatIfScene {
    explicit WhatIfScene(WhatIfRunner runner = scenarios::runWhatIf)
    {
        const auto ravi = town.addCourier(0_m);
        town.deliver(ravi);
        town.deliver(ravi);
        yesterday = town.sleep();
        town.placeOrder();
        page = std::make_unique<ui::WhatIfPage>(town.client(), std::move(runner));
        page->resize(1060, 660);
        page->show();
    }

    template <class Widget>
    Widget& part(const char* name) const
    {
        return *page->findChild<Widget*>(name);
    }
    bool isIdle()
    {
        town.settle();
        return !page->isBusy();
    }
    QString cell(const QString& figure, int column) const
    {
        const auto& model = part<ui::RecordTable>("whatIfFigures").records();
        return model.match(model.index(0, 0), Qt::DisplayRole, figure, 1, Qt::MatchExactly)
            .value(0)
            .siblingAtColumn(column)
            .data()
            .toString();
    }

    WorkedDay town;
    QString yesterday;
    std::unique_ptr<ui::WhatIfPage> page;
};

} // namespace

class WhatIfPageTest : public QObject {
    Q_OBJECT

private slots:
    void dispatcherTriesMoreCouriersAndNoBatching()
    {
        WhatIfChange asked;
        WhatIfScene scene([&](const WhatIfQuestion& question, const Progress& progress) {
            asked = question.change;
            return scenarios::runWhatIf(question, progress);
        });
        QTRY_VERIFY(scene.isIdle());
        QCOMPARE(scene.part<QComboBox>("whatIfDay").currentData().toString(), scene.yesterday);
        QCOMPARE(scene.part<QSpinBox>("whatIfCouriers").value(), 1);
        savePictures(*scene.page, "what-if-empty");

        scene.part<QSpinBox>("whatIfCouriers").setValue(3);
        scene.part<QSpinBox>("whatIfDemand").setValue(200);
        scene.part<QPushButton>("whatIfSettings").click();
        savePictures(*scene.page->findChild<ui::FormDialog*>(), "what-if-settings");
        scene.part<QCheckBox>("batching").setChecked(false);
        scene.part<QPushButton>("confirm").click();
        const auto sequence = scene.town.view().sequence();
        scene.part<QPushButton>("runWhatIf").click();
        QTRY_VERIFY_WITH_TIMEOUT(scene.isIdle(), 60'000);

        QCOMPARE(asked.settings.size(), 1U);
        QCOMPARE(asked.settings.front().name, "batching");
        QCOMPARE(scene.cell("Click to door, mean", 1), "18.0 min");
        QCOMPARE(QStringList({scene.cell("Orders", 1), scene.cell("Orders", 2), scene.cell("Orders", 4)}),
                 QStringList({"2", "2", "4"}));
        QCOMPARE(scene.cell("Couriers", 5), "+2");
        QVERIFY(scene.part<QLabel>("whatIfConclusion").text().contains("click to door"));
        QCOMPARE(scene.town.view().sequence(), sequence);
        savePictures(*scene.page, "what-if");

        // The page's share of the narrowest window.
        scene.page->resize(728, 660);
        const auto& figures = scene.part<ui::RecordTable>("whatIfFigures");
        QTRY_VERIFY(figures.width() < 728 &&
                    figures.horizontalHeader()->length() <= figures.viewport()->width());
        const auto* bar = scene.part<QSpinBox>("whatIfCouriers").parentWidget();
        for (const auto* label : bar->findChildren<QLabel*>(Qt::FindDirectChildrenOnly))
            QVERIFY2(label->sizeHint().width() <= label->width(), qPrintable(label->text()));
    }

    void runCanBeCancelledOrItsWindowClosed()
    {
        QSemaphore running;
        std::atomic<int> stopped = 0;
        WhatIfScene scene([&](const WhatIfQuestion& question, const Progress& progress) {
            auto answer = scenarios::runWhatIf(question, [&](const QString& step, double done) {
                if (done == 0)
                    return true;
                running.release();
                while (progress(step, done))
                    QThread::yieldCurrentThread();
                return false;
            });
            stopped += !answer && answer.error().code == ErrorCode::Stopped ? 1 : 0;
            return answer;
        });
        QTRY_VERIFY(scene.isIdle());
        scene.part<QPushButton>("runWhatIf").click();
        running.acquire();
        QVERIFY(!scene.part<QPushButton>("runWhatIf").isEnabled());
        scene.part<QPushButton>("cancelJob").click();
        QTRY_VERIFY(scene.isIdle());
        QVERIFY(!scene.part<QWidget>("whatIfFigures").isVisible());

        scene.part<QPushButton>("runWhatIf").click();
        running.acquire();
        scene.page.reset();
        QCOMPARE(stopped, 2);
    }

    void cityWithNoOrdersHasNothingToRun()
    {
        Town town;
        ui::WhatIfPage page(town.client(), scenarios::runWhatIf);
        page.show();
        QTRY_VERIFY((town.settle(), !page.isBusy()));
        QVERIFY(!page.findChild<QPushButton*>("runWhatIf")->isEnabled());
    }
};

TIFFIN_TEST(WhatIfPageTest)

} // namespace tiffin::test

#include "what_if_page_test.moc"
